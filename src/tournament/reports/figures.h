#pragma once

#include <vector>

#include "battleship/html/template.h"
#include "battleship/tournament/tournament.h"

namespace battleship {

/// For ratings.mustache: a dot for each rating, on a bar for its interval.
[[nodiscard]] html::Fields ratingsFigure(const std::vector<Standing>& players);

/// For figures.mustache: the player's shots to win, its heat maps, and how it does as a series goes
/// on. All the players' figures of one kind are on one scale, so that they can be compared.
[[nodiscard]] html::Fields playerFigures(const TournamentResults& results, const Standing& player);

}  // namespace battleship
