#pragma once

#include <string>
#include <vector>

#include "battleship/cli/command.h"

namespace battleship::cli {

[[nodiscard]] std::string programHelp(const std::vector<Command>& commands);
[[nodiscard]] std::string commandHelp(const Command& command);

}  // namespace battleship::cli
