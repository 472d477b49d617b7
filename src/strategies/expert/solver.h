#pragma once

#include "battleship/strategies/expert/endgame.h"

namespace battleship::expert {

struct Solution {
  /// The fewest misses, over all layouts, that any way of playing has.
  std::int64_t misses;
  /// A first shot that achieves it.
  GridPosition cell;
};

/// Solves an endgame outright, by branch and bound, taking any sure hit at once. It starts with one
/// of `firstShots`. Nothing if that means looking at more than `work` layouts.
[[nodiscard]] std::optional<Solution> solve(Endgame& endgame, std::int64_t work,
                                            const Area& firstShots);

}  // namespace battleship::expert
