#include "battleship/strategies/density/plain_hunter.h"

#include <array>

#include "battleship/core/packing_bounds.h"
#include "battleship/strategies/odds/puzzle.h"
#include "battleship/strategies/odds/symmetry.h"

namespace battleship::density {

GridPosition PlainHunter::bestCell(std::span<const GridPosition> closing) {
  for (const GridPosition cell : closing) close(cell);
  std::array<int, kMaxCells> heat{};
  for (const Direction direction : {Direction::Across, Direction::Down}) {
    const std::size_t step =
        direction == Direction::Across ? 1 : static_cast<std::size_t>(rules_.columns);
    Area bows = open_;
    for (int length = 1, longest = afloat_.longest(); length <= longest; ++length) {
      bows &= along(open_, direction, 1 - length);
      const int ships = afloat_[length];
      if (ships == 0) continue;
      for (const GridPosition bow : bows) {
        std::size_t index = odds::readingIndex(rules_, bow);
        for (int cell = 0; cell < length; ++cell, index += step) heat[index] += ships;
      }
    }
  }

  const odds::Symmetry symmetry(rules_, symmetry_ % odds::Symmetry::countFor(rules_));
  GridPosition best;
  int most = 0;
  for (const GridPosition seen : rules_.board()) {
    const GridPosition cell = symmetry(seen);
    if (heat[odds::readingIndex(rules_, cell)] <= most) continue;
    most = heat[odds::readingIndex(rules_, cell)];
    best = cell;
  }
  return best;
}

}  // namespace battleship::density
