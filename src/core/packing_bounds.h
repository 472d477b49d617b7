#pragma once

#include "battleship/core/area.h"
#include "battleship/core/rules.h"

namespace battleship {

/// The cells where a ship can have its bow and lie wholly in `free`.
[[nodiscard]] Area bowsWithin(const Area& free, Direction direction, int length);

/// The cells of `free` that some ship of `length` can cover.
[[nodiscard]] Area coverableCells(const Area& free, int length);

/// False only if `ships` cannot all lie in `free`, by counting cells. Quick.
[[nodiscard]] bool hasRoomFor(const Area& free, const ShipCounts& ships, bool mayTouch);

/// False only if `ships` cannot all lie in `free`, by colouring cells. Slower, but it settles
/// cases that no search could, such as 25 ships of length 4 on a 10x10 board.
[[nodiscard]] bool passesColouring(const Area& free, const ShipCounts& ships, bool mayTouch);

}  // namespace battleship
