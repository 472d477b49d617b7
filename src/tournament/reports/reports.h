#pragma once

#include <string>

#include "battleship/tournament/tournament.h"

namespace battleship {

/// One object on one line, without a line end.
[[nodiscard]] std::string resultsJson(const TournamentResults& results);
/// One page that needs no other file, and has no script.
[[nodiscard]] std::string reportHtml(const TournamentResults& results);

/// Writes the page, the JSON and the two CSV tables into the run's folder.
void writeReports(const TournamentResults& results);

}  // namespace battleship
