#pragma once

#include <optional>

#include "battleship/ui/screen/board_picture.h"
#include "battleship/ui/screen/toolkit.h"

namespace battleship::ui {

/// A grid with its frame and labels. It takes the largest cells that fit, scrolls when even small
/// ones do not, and remembers where it was drawn.
class BoardWidget {
 public:
  /// How much of `room` it takes for a board of this size.
  [[nodiscard]] static Size sizeIn(Size room, const Rules& rules);

  void draw(Canvas& canvas, Rect room, const BoardPicture& picture);

  /// Scrolls `cell` into view at the next `draw`.
  void reveal(GridPosition cell) { toReveal_ = cell; }
  [[nodiscard]] bool scrolls() const { return scrolls_; }
  /// Takes the wheel over the board, and clicks on the frame's arrows.
  bool handle(const Input& input);

  [[nodiscard]] std::optional<GridPosition> cellAt(Point point) const;

 private:
  void updateScroll(const BoardPicture& picture);
  void drawFrame(Canvas& canvas, const BoardPicture& picture) const;
  void drawLabels(Canvas& canvas, const BoardPicture& picture) const;
  /// For the cell in this column and row of those in view.
  [[nodiscard]] Rect boxAt(int column, int row) const;

  Rect frame_;
  Point origin_;
  Size cell_{1, 1};
  /// In cells: the first column and row in view, and how many there are.
  Rect view_;
  bool scrolls_ = false;
  std::optional<GridPosition> toReveal_;
};

}  // namespace battleship::ui
