#pragma once

#include <string>

#include "battleship/tournament/tournament.h"

namespace battleship {

class Plan;
class Scoreboard;

/// One object on one line, without a line end.
[[nodiscard]] std::string resultsJson(const TournamentResults& results);
/// The page for everyone. With `linksGames`, it links to the pages in `replays`.
[[nodiscard]] std::string reportHtml(const TournamentResults& results, bool linksGames);
/// The page for the player at `rank`, from 0. It names no other.
[[nodiscard]] std::string entrantHtml(const TournamentResults& results, std::size_t rank);

/// Writes the pages, the JSON and the two CSV tables into the run's folder.
TournamentResults writeReports(const Plan& plan, const Scoreboard& scoreboard,
                               const GamePage& gamePage);

}  // namespace battleship
