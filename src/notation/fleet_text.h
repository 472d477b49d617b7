#pragma once

#include <string_view>
#include <vector>

#include "battleship/core/event.h"
#include "battleship/core/fleet.h"
#include "battleship/core/ship_names.h"

namespace battleship {

/// Reads a whole, legal fleet from the bytes of a file, as people type and save them. Throws
/// `InputError`, naming the line or the ships at fault.
[[nodiscard]] Fleet parseFleet(std::string_view bytes, const Rules& rules,
                               ShipNames names = ShipNames::Classic);
/// The same, for play. Under `announce=name`, named ships keep their places in either form; here
/// the others are shuffled, since their canonical order would tell where they lie.
[[nodiscard]] Fleet parseFleet(std::string_view bytes, const Rules& rules, Random& random,
                               ShipNames names = ShipNames::Classic);

/// Reads the ships on one typed line (`b2-b4`, `B2 h 3`, `A1-A5 C1-C4`) without judging them.
/// Throws `InputError` if there is none, or if a part of the line cannot be read.
/// On a board that is drawn transposed, directions are those seen: `B2 h 3` is then B2-D2.
[[nodiscard]] std::vector<Ship> parseShips(std::string_view line, bool isTransposed = false);

/// Reads the cells on one typed line (`b7`, `B 7`, `a1, 2b c-3`). Throws `InputError` likewise.
[[nodiscard]] Salvo parseCells(std::string_view line);

}  // namespace battleship
