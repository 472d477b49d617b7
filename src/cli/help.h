#pragma once

#include <string>
#include <vector>

#include "battleship/cli/command.h"

namespace battleship::cli {

/// The summary as a sentence, then the details.
[[nodiscard]] std::vector<std::string> paragraphsOf(const Command& command);

[[nodiscard]] std::string programHelp(const std::vector<Command>& commands);
[[nodiscard]] std::string commandHelp(const Command& command);

}  // namespace battleship::cli
