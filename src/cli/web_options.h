#pragma once

#include "battleship/cli/common_options.h"
#include "battleship/web/public_access.h"

// What `serve` and `host --web` take, to be reached by another name or through a proxy.

namespace battleship::cli {

[[nodiscard]] Option publicUrlOption();
[[nodiscard]] Option trustedProxyOption();
[[nodiscard]] Option allowHostOption();

[[nodiscard]] web::PublicAccess publicAccessOf(const Arguments& arguments);

}  // namespace battleship::cli
