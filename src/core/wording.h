#pragma once

#include <string>
#include <string_view>

#include "battleship/core/errors.h"
#include "battleship/core/rules.h"
#include "kit/text/text.h"

namespace battleship {

/// Cells or ships between spaces, in the order given.
[[nodiscard]] std::string spaced(const auto& list) {
  return kit::joined(list, " ", [](const auto& item) { return toString(item); });
}

/// Empty unless `rules` are exactly a preset.
[[nodiscard]] std::string_view presetName(const Rules& rules);
/// The preset's name, or else `toString`. It is only for showing: an older reader lacks the name.
[[nodiscard]] std::string shortName(const Rules& rules);

/// "K3 is off the board (A1 to J10)", of a cell or a ship.
[[nodiscard]] std::string offTheBoard(const Rules& rules, const auto& place) {
  return toString(place) + " is off the board (" + boardRange(rules) + ')';
}

inline void requireOnBoard(const Rules& rules, GridPosition cell) {
  if (!rules.contains(cell)) throw IllegalMove(offTheBoard(rules, cell));
}

}  // namespace battleship
