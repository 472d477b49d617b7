#pragma once

#include <string>
#include <vector>

#include "battleship/cli/command.h"

namespace battleship::cli {

/// Every command, in the order of the help.
[[nodiscard]] const std::vector<Command>& allCommands();

/// Runs a command line, given without the program's name, and returns its exit status. Lets errors
/// through.
int runCommandLine(const std::vector<std::string>& words);

}  // namespace battleship::cli
