#pragma once

#include <vector>

#include "battleship/strategies/odds/puzzle.h"

namespace battleship::odds {

/// For each symmetry that a puzzle has, other than doing nothing, where it takes each spot.
using SpotSymmetries = std::vector<std::vector<std::size_t>>;

[[nodiscard]] SpotSymmetries symmetriesOf(const Puzzle& puzzle);

/// Turns the chances among one layout of each symmetric set into those among all.
[[nodiscard]] SpotChances averagedOver(const SpotSymmetries& symmetries,
                                       const SpotChances& chances);

}  // namespace battleship::odds
