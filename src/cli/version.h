#pragma once

#include <string_view>

namespace battleship::cli {

[[nodiscard]] std::string_view version();

}  // namespace battleship::cli
