#pragma once

#include <string>

#include "battleship/core/rules.h"

namespace battleship {

/// Cells or ships between spaces, in the order given.
[[nodiscard]] std::string spaced(const auto& list) {
  std::string text;
  for (const auto& item : list) text += (text.empty() ? "" : " ") + toString(item);
  return text;
}

/// "K3 is off the board (A1 to J10)", of a cell or a ship.
[[nodiscard]] std::string offTheBoard(const Rules& rules, const auto& place) {
  return toString(place) + " is off the board (" + boardRange(rules) + ')';
}

}  // namespace battleship
