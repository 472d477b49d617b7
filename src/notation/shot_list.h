#pragma once

#include <string_view>

#include "battleship/core/rules.h"
#include "battleship/core/ship_names.h"
#include "battleship/core/shot.h"

namespace battleship {

/// Reads `B7 miss`, `C4 hit`, `C5 sunk 2` or `C5 sunk`, as people type them. Throws `InputError`.
/// Under `announce=name` it also reads `C4 hit cruiser`, and judges that and `C4 hit ship=3`.
[[nodiscard]] Shot parseShot(std::string_view line, const Rules& rules,
                             ShipNames names = ShipNames::Classic);

/// Reads a shot a line from the bytes of a file, as docs/rules-and-files.md describes it. Throws
/// `InputError`, naming the line, for one that is unreadable, off the board or repeated, and for a
/// drawn board. Only an empty file, or one of comments, gives an empty list.
[[nodiscard]] ShotList parseShotList(std::string_view bytes, const Rules& rules,
                                     ShipNames names = ShipNames::Classic);

}  // namespace battleship
