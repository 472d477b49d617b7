#pragma once

#include <string>
#include <vector>

#include "battleship/cli/command.h"

namespace battleship::cli {

[[nodiscard]] std::string bashCompletions(const std::vector<Command>& commands);
[[nodiscard]] std::string zshCompletions(const std::vector<Command>& commands);

}  // namespace battleship::cli
