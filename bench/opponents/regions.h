#pragma once

#include <algorithm>

#include "battleship/core/rules.h"

namespace battleship::bench {

/// A part of the board, as a test of whether a ship lies in it.
using Region = bool (*)(const Rules& rules, const Ship& ship);

inline bool anywhere(const Rules& /*rules*/, const Ship& /*ship*/) { return true; }
inline bool top(const Rules& rules, const Ship& ship) {
  return ship.bow().rowIndex() + ship.stern().rowIndex() < rules.rows;
}
inline bool bottom(const Rules& rules, const Ship& ship) { return !top(rules, ship); }
inline bool left(const Rules& rules, const Ship& ship) {
  return ship.bow().columnIndex() + ship.stern().columnIndex() < rules.columns;
}
inline bool right(const Rules& rules, const Ship& ship) { return !left(rules, ship); }
inline bool rim(const Rules& rules, const Ship& ship) {
  return std::min({ship.stern().rowIndex(), rules.rows - 1 - ship.bow().rowIndex(),
                   ship.stern().columnIndex(), rules.columns - 1 - ship.bow().columnIndex()}) == 0;
}
inline bool middle(const Rules& rules, const Ship& ship) { return !rim(rules, ship); }

}  // namespace battleship::bench
