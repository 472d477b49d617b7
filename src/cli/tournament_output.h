#pragma once

#include <filesystem>

#include "battleship/cli/common_options.h"
#include "battleship/tournament/tournament.h"

namespace battleship::cli {

// What `tournament` and `merge` have in common.

[[nodiscard]] Option outOption();
/// `--out`, or a new folder among the user's data.
[[nodiscard]] std::filesystem::path outFolderOf(const Arguments& arguments);
/// The tables, or JSON with `--json`; and on standard error where the files are.
void printResults(const Arguments& arguments, const TournamentResults& results);

}  // namespace battleship::cli
