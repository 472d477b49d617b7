#pragma once

#include <optional>
#include <string>
#include <vector>

#include "battleship/core/typed/ship_line.h"

namespace battleship::typed {

/// Reads a line from left to right. Cells that are not part of a ship are kept until the end, when
/// the whole line shows what they are.
class ShipScanner {
 public:
  ShipScanner(Tokens tokens, const Rules& rules, Notation notation, Spelling spelling)
      : tokens_(tokens), rules_(rules), notation_(notation), spelling_(spelling) {}

  [[nodiscard]] ShipLine read();

 private:
  // In ship_scanner.cpp.
  void step();
  bool readOtherEnd(const WrittenCell& start);
  bool readCourse(const WrittenCell& start);
  bool readLastColumn(const WrittenCell& start);
  [[nodiscard]] std::size_t skipJoint(std::size_t index) const;

  // In bare_cells.cpp.
  void settleBareCells();
  void refuseGarbledCells() const;
  void settleBesideShips();
  void settlePair();
  void settleOnlyCell();
  [[nodiscard]] bool isNumbering(std::size_t index) const;

  [[nodiscard]] std::optional<WrittenCell> cell(std::size_t index) const {
    return cellAt(tokens_, index, spelling_);
  }
  [[nodiscard]] bool isOnBoard(const WrittenCell& cell) const {
    return rules_.contains(cell.position);
  }
  /// The ship whose every cell `cells` lists in order, as in `B2 B3 B4`.
  [[nodiscard]] static std::optional<Ship> shipThrough(const std::vector<WrittenCell>& cells);

  Tokens tokens_;
  const Rules& rules_;
  Notation notation_;
  Spelling spelling_;
  std::size_t next_ = 0;
  ShipLine line_;
  std::vector<WrittenCell> bare_;
  /// The indexes of the tokens that are part of no cell and no ship.
  std::vector<std::size_t> loose_;
};

}  // namespace battleship::typed
