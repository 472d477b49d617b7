#pragma once

#include <string>
#include <vector>

#include "battleship/cli/command.h"

namespace battleship::cli {

/// In roff, for section 6.
[[nodiscard]] std::string manPage(const std::vector<Command>& commands);

}  // namespace battleship::cli
