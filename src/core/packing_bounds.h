#pragma once

#include "battleship/core/area.h"
#include "battleship/core/rules.h"

namespace battleship {

/// Every cell of `area`, moved on by `steps` in `direction`.
[[nodiscard]] inline Area along(const Area& area, Direction direction, int steps) {
  return direction == Direction::Across ? area.shifted(0, steps) : area.shifted(steps, 0);
}

/// The cells of `free` that some ship of `length` can cover.
[[nodiscard]] Area coverableCells(const Area& free, int length);

/// False only if `ships` cannot all lie in `free`, by counting cells. Quick.
[[nodiscard]] bool hasRoomFor(const Area& free, const ShipCounts& ships, Touch touch);

/// False only if `ships` cannot all lie in `free`, by colouring cells. Slower, but it settles
/// cases that no search could, such as 25 ships of length 4 on a 10x10 board.
[[nodiscard]] bool passesColouring(const Area& free, const ShipCounts& ships, Touch touch);

}  // namespace battleship
