#pragma once

#include <filesystem>

#include "battleship/cli/command.h"

namespace battleship::cli {

/// Goes on with a saved sheet, for `resume`. Heeds `--plain` and `--seed`.
int resumeSheet(const std::filesystem::path& path, const Arguments& arguments);

}  // namespace battleship::cli
