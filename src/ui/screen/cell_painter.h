#pragma once

#include "battleship/ui/screen/board_picture.h"
#include "battleship/ui/screen/toolkit.h"

namespace battleship::ui {

/// Draws the cells of one picture, at any of `BoardWidget`'s cell sizes. A cell two columns wide
/// has its glyph in the second, and borrows the column after it for a closing bracket.
class CellPainter {
 public:
  CellPainter(Canvas& canvas, const BoardPicture& picture);

  void paint(GridPosition cell, Rect box);
  /// The cursor and the latest shots. They go over the neighbours, so they come after all cells.
  void mark(GridPosition cell, Rect box);

 private:
  [[nodiscard]] bool isPreviewed(GridPosition cell) const;
  [[nodiscard]] Look lookAt(GridPosition cell) const;
  [[nodiscard]] Ship hullAt(GridPosition cell) const;
  [[nodiscard]] Style styleAt(GridPosition cell) const;
  void paintHull(GridPosition cell, Rect box, Colour colour);
  void paintGlyph(Look look, Rect box, Style style);
  void paintBrackets(Rect box, std::wstring_view corners, Style style);
  void paintChance(double chance, Rect box, Style style);

  Canvas& canvas_;
  const BoardPicture& picture_;
  double hottest_ = 0;
  /// The ships drawn darker, to tell them from one that they touch.
  Area shaded_;
};

}  // namespace battleship::ui
