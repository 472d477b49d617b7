#pragma once

#include "battleship/core/rules.h"

namespace battleship::odds {

/// A way to turn or flip a board onto itself. Number 0 leaves it alone.
class Symmetry {
 public:
  [[nodiscard]] static int countFor(const Rules& rules) {
    return rules.rows == rules.columns ? 8 : 4;
  }

  Symmetry(const Rules& rules, int number)
      : lastRow_(rules.rows - 1), lastColumn_(rules.columns - 1), number_(number) {}

  [[nodiscard]] GridPosition operator()(GridPosition cell) const { return swapped(flipped(cell)); }
  [[nodiscard]] Ship operator()(const Ship& ship) const {
    return {(*this)(ship.bow()), (*this)(ship.stern())};
  }
  [[nodiscard]] GridPosition undo(GridPosition cell) const { return flipped(swapped(cell)); }

 private:
  [[nodiscard]] GridPosition flipped(GridPosition cell) const {
    return GridPosition::at(
        (number_ & 1) != 0 ? lastRow_ - cell.rowIndex() : cell.rowIndex(),
        (number_ & 2) != 0 ? lastColumn_ - cell.columnIndex() : cell.columnIndex());
  }
  [[nodiscard]] GridPosition swapped(GridPosition cell) const {
    return (number_ & 4) != 0 ? GridPosition::at(cell.columnIndex(), cell.rowIndex()) : cell;
  }

  int lastRow_;
  int lastColumn_;
  int number_;
};

/// The first cell of each set that the symmetries of an empty board make alike.
[[nodiscard]] inline Area distinctCells(const Rules& rules) {
  Area cells = rules.board();
  for (const GridPosition cell : rules.board()) {
    for (int number = 1; number < Symmetry::countFor(rules); ++number) {
      if (Symmetry(rules, number)(cell) < cell) cells.erase(cell);
    }
  }
  return cells;
}

}  // namespace battleship::odds
