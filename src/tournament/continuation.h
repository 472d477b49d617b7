#pragma once

#include <vector>

#include "battleship/tournament/manifest.h"

namespace battleship {

/// What is `asked` of the `stored` run, with what the run itself decides filled in. Throws
/// `InputError` for a setting that the run has otherwise.
[[nodiscard]] TournamentSettings continuedSettings(TournamentSettings asked,
                                                   const Manifest& stored);

/// Gives `settings` the stages of the `old` run, and one more if its players or games differ.
/// `roster` has each player's place among the old run's players; new ones are numbered on from
/// those. Unless players or games are only added, the old plan ends with its last stored game.
void addStageTo(TournamentSettings& settings, const Plan& old,
                const std::vector<std::size_t>& roster);

}  // namespace battleship
