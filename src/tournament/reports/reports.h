#pragma once

#include <string>

#include "battleship/tournament/tournament.h"

namespace battleship {

class Plan;
class Scoreboard;

/// One object on one line, without a line end.
[[nodiscard]] std::string resultsJson(const TournamentResults& results);
/// The page for everyone, so it has no seed and quotes no bot.
[[nodiscard]] std::string reportHtml(const TournamentResults& results);
/// The page for one player. It names no other, and has no seed.
[[nodiscard]] std::string entrantHtml(const TournamentResults& results, const Standing& player);

/// Writes the pages, the JSON and the two CSV tables into the run's folder.
TournamentResults writeReports(const Plan& plan, const Scoreboard& scoreboard, MixedReleases mixed);

}  // namespace battleship
