#pragma once

#include <vector>

#include "battleship/core/rules.h"

namespace battleship::placing {

/// Every place on the board for a ship of `length`.
[[nodiscard]] inline std::vector<Ship> spotsFor(const Rules& rules, int length) {
  std::vector<Ship> spots;
  for (const GridPosition bow : rules.board()) {
    for (const Direction direction : {Direction::Across, Direction::Down}) {
      const Ship ship(bow, direction, length);
      if (ship.direction() == direction && rules.contains(ship)) spots.push_back(ship);
    }
  }
  return spots;
}

/// The rows and the columns that a ship claims. Where ships may not touch, it claims one more of
/// each, below and to the right, so that under any rules ships clash just if their claims overlap.
struct Claim {
  Area::Row rows;
  Area::Row columns;

  [[nodiscard]] static constexpr Claim of(const Rules& rules, const Ship& ship) {
    const Area::Row end = rules.shipsMayTouch ? 2 : 4;
    return {(end << ship.stern().rowIndex()) - (1U << ship.bow().rowIndex()),
            (end << ship.stern().columnIndex()) - (1U << ship.bow().columnIndex())};
  }

  [[nodiscard]] constexpr bool overlaps(const Claim& other) const {
    return std::min(rows & other.rows, columns & other.columns) != 0;
  }
};

}  // namespace battleship::placing
