#pragma once

#include <bit>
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

/// The rows and the columns that a ship claims. Unless ships may touch freely, it claims one more
/// of each, below and to the right: the corners of its cells.
struct Claim {
  Area::Row rows;
  Area::Row columns;

  [[nodiscard]] static constexpr Claim of(const Rules& rules, const Ship& ship) {
    const Area::Row end = rules.touch == Touch::Yes ? 2 : 4;
    return {(end << ship.stern().rowIndex()) - (1U << ship.bow().rowIndex()),
            (end << ship.stern().columnIndex()) - (1U << ship.bow().columnIndex())};
  }

  /// Ships clash if their claims overlap, or under `touch=corners` share more than one corner.
  [[nodiscard]] constexpr bool clashes(const Claim& other, bool cornersMayTouch) const {
    const Area::Row down = rows & other.rows;
    const Area::Row across = columns & other.columns;
    if (cornersMayTouch && std::has_single_bit(down) && std::has_single_bit(across)) return false;
    return std::min(down, across) != 0;
  }
};

}  // namespace battleship::placing
