#pragma once

#include <filesystem>

#include "battleship/cli/common_options.h"
#include "battleship/tournament/tournament.h"

namespace battleship::cli {

// What `tournament` and `merge` share.

[[nodiscard]] Option outOption();
[[nodiscard]] std::filesystem::path outFolderOf(const Arguments& arguments);
/// As tables or as JSON. Standard error is told where the report is.
void printResults(const Arguments& arguments, const TournamentResults& results);

}  // namespace battleship::cli
