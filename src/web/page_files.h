#pragma once

#include "battleship/api/message.h"

namespace battleship::web {

/// The file of the page that `request` asks for, all of which are built into the program. Throws
/// `Refusal` if there is none.
[[nodiscard]] api::Response pageResponse(const api::Request& request);

}  // namespace battleship::web
