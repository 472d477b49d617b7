#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "battleship/core/rules.h"
#include "battleship/core/typed/table.h"
#include "battleship/core/typed/tokens.h"

namespace battleship::typed {

/// `H` is a row as well as a direction, so a few lines can be read in two ways.
enum class Notation : std::uint8_t {
  Usual,       ///< `F3 h 3` and `F3 3h` give a direction, and `F3 H3` two ends.
  Ends,        ///< `F 3 H 3` and `3F 3H` are two ends, being written alike.
  Directions,  ///< `F3 H3` gives a direction.
};

/// What one line says about ships, before anyone knows whether it is a title.
struct ShipLine {
  std::vector<Ship> ships;
  /// Why the line, which has something like a cell, cannot be read; it has no ships then.
  std::string problem;
  /// Its words, without those that place a ship.
  std::string label;
  bool hasEnds = false;
  bool hasDirection = false;
  /// False if its cells are all off the board, as in `Q3 2026` and `v1.2`.
  bool mayBeOnBoard = false;

  [[nodiscard]] bool isBlank() const { return ships.empty() && problem.empty(); }
  /// Whether it has a ship that is more than a lone cell, which might be part of a title.
  [[nodiscard]] bool spellsOutShip() const { return !ships.empty() && (hasEnds || hasDirection); }
};

/// `rules` only settle what a row of bare cells means; the ships are not judged.
[[nodiscard]] ShipLine readShipLine(Tokens tokens, const Rules& rules, Notation notation);
/// Throws `InputError` if a field is unreadable, or disagrees with another.
[[nodiscard]] ShipLine readShipRow(const TableRow& row, const Rules& rules);

}  // namespace battleship::typed
