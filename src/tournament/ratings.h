#pragma once

#include <vector>

#include "battleship/tournament/tournament.h"

namespace battleship {

/// `wins[i][j]` is how often player `i` beat player `j`.
using WinTable = std::vector<std::vector<double>>;

/// The Bradley-Terry ratings under which all the games are likeliest, with a mean of 0. Their
/// intervals come from the curvature of that likelihood. Where a clean sweep would push players
/// infinitely far apart, its loser is given half a game.
[[nodiscard]] std::vector<Elo> fitRatings(WinTable wins);

}  // namespace battleship
