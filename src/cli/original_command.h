#pragma once

#include <string>
#include <vector>

namespace battleship::cli {

/// Whether a command line with no command has the original client's `-t` or `--type`.
[[nodiscard]] bool usesOriginalFlags(const std::vector<std::string>& words);

/// Lets a bot play under `open`, and prints the original client's result line.
int runOriginalFlags(std::vector<std::string> words);

}  // namespace battleship::cli
