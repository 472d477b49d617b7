#include "battleship/ui/screen/board_widget.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "battleship/ui/screen/cell_painter.h"

namespace battleship::ui {
namespace {

/// The frame and the rows' labels.
constexpr int kLeftMargin = 3;
constexpr int kRightMargin = 2;

struct Fit {
  Size cell;
  /// In cells.
  Size view;
  /// The lines of the column numbers: narrow cells have their tens above their units.
  int header;

  [[nodiscard]] Size size() const {
    return {kLeftMargin + view.width * cell.width + kRightMargin,
            header + view.height * cell.height + 2};
  }
};

Fit fitOf(Size room, Size board) {
  constexpr std::array<Size, 4> kCellSizes{{{7, 3}, {4, 2}, {3, 1}, {2, 1}}};
  const auto fitWith = [&](Size cell) {
    const int header = cell.width == 2 && columnLabel(board.width - 1).size() > 1 ? 2 : 1;
    const int columns = (room.width - kLeftMargin - kRightMargin) / cell.width;
    const int rows = (room.height - header - 2) / cell.height;
    return Fit{
        cell, {std::clamp(columns, 1, board.width), std::clamp(rows, 1, board.height)}, header};
  };
  for (const Size cell : kCellSizes) {
    const Fit fit = fitWith(cell);
    // The narrowest cells are worth it only where they save scrolling sideways.
    if (fit.view.width == board.width && (fit.view.height == board.height || cell.height == 1)) {
      return fit;
    }
  }
  return fitWith({3, 1});
}

}  // namespace

Size BoardWidget::sizeIn(Size room, const Rules& rules) {
  return fitOf(room, shownSize(rules)).size();
}

void BoardWidget::draw(Canvas& canvas, Rect room, const BoardPicture& picture) {
  const Fit fit = fitOf(room.size(), picture.size);
  frame_ = room.centred(fit.size());
  origin_ = {frame_.x + kLeftMargin, frame_.y + 1 + fit.header};
  cell_ = fit.cell;
  const bool wasResized = view_.width != fit.view.width || view_.height != fit.view.height;
  if (wasResized && !toReveal_) {
    toReveal_ = picture.preview ? picture.preview->bow() : picture.cursor;
  }
  view_ = {view_.x, view_.y, fit.view.width, fit.view.height};
  updateScroll(picture);

  drawFrame(canvas, picture);
  drawLabels(canvas, picture);
  CellPainter painter(canvas, picture);
  for (const auto pass : {&CellPainter::paint, &CellPainter::mark}) {
    for (int row = 0; row < view_.height; ++row) {
      for (int column = 0; column < view_.width; ++column) {
        (painter.*pass)(shownCell(view_.y + row, view_.x + column), boxAt(column, row));
      }
    }
  }
}

bool BoardWidget::handle(const Input& input) {
  constexpr int kStep = 3;
  if (!input.isMouse() || !scrolls_ || !frame_.contains(input.at)) return false;
  const bool isClick = input.key == Key::Click;
  if (input.key == Key::WheelUp || (isClick && input.at.y == frame_.y)) {
    view_.y -= kStep;
  } else if (input.key == Key::WheelDown || (isClick && input.at.y == frame_.bottom())) {
    view_.y += kStep;
  } else if (isClick && input.at.x == frame_.x) {
    view_.x -= kStep;
  } else if (isClick && input.at.x == frame_.right()) {
    view_.x += kStep;
  } else {
    return false;
  }
  return true;
}

std::optional<GridPosition> BoardWidget::cellAt(Point point) const {
  const Rect cells{origin_.x, origin_.y, view_.width * cell_.width, view_.height * cell_.height};
  if (!cells.contains(point)) return std::nullopt;
  return shownCell(view_.y + (point.y - cells.y) / cell_.height,
                   view_.x + (point.x - cells.x) / cell_.width);
}

void BoardWidget::updateScroll(const BoardPicture& picture) {
  if (const auto cell = std::exchange(toReveal_, std::nullopt)) {
    // With a few cells to spare around it, so that a player sees what is coming.
    const auto follow = [](int first, int count, int wanted) {
      const int margin = std::min(2, (count - 1) / 2);
      return std::clamp(first, wanted + margin + 1 - count, wanted - margin);
    };
    view_.x = follow(view_.x, view_.width, shownAt(*cell).x);
    view_.y = follow(view_.y, view_.height, shownAt(*cell).y);
  }
  view_.x = std::clamp(view_.x, 0, picture.size.width - view_.width);
  view_.y = std::clamp(view_.y, 0, picture.size.height - view_.height);
  scrolls_ = view_.width < picture.size.width || view_.height < picture.size.height;
}

void BoardWidget::drawFrame(Canvas& canvas, const BoardPicture& picture) const {
  const Style border = picture.isActive ? Style{Colour::Accent} : kMutedStyle;
  canvas.frame(frame_, border, picture.title, picture.isActive ? kAccentStyle : kStrongStyle);
  if (!picture.footer.empty()) {
    canvas.write(frame_.inset(2, 0).line(frame_.height - 1), {{' ' + picture.footer + ' '}});
  }
  const int middle = frame_.y + frame_.height / 2;
  const int nearRight = frame_.right() - 2;
  if (view_.y > 0) canvas.put({nearRight, frame_.y}, L'↑', kAlertStyle);
  if (view_.bottom() + 1 < picture.size.height) {
    canvas.put({nearRight, frame_.bottom()}, L'↓', kAlertStyle);
  }
  if (view_.x > 0) canvas.put({frame_.x, middle}, L'←', kAlertStyle);
  if (view_.right() + 1 < picture.size.width)
    canvas.put({frame_.right(), middle}, L'→', kAlertStyle);
}

void BoardWidget::drawLabels(Canvas& canvas, const BoardPicture& picture) const {
  const auto pointed = picture.preview ? picture.preview->bow() : picture.cursor;
  const auto styleOf = [](bool isPointed) {
    return isPointed ? Style{Colour::Focus, Colour::Backdrop, true} : kMutedStyle;
  };
  for (int row = 0; row < view_.height; ++row) {
    const Rect room{frame_.x + 1, boxAt(0, row).y + (cell_.height - 1) / 2, 2, 1};
    const Style style = styleOf(pointed && shownAt(*pointed).y == view_.y + row);
    canvas.write(room, {{rowLabel(view_.y + row), style}},
                 isTransposed() ? Align::Right : Align::Left);
  }
  for (int column = 0; column < view_.width; ++column) {
    const std::string label = columnLabel(view_.x + column);
    const Style style = styleOf(pointed && shownAt(*pointed).x == view_.x + column);
    const Point units{boxAt(column, 0).x + cell_.width / 2, origin_.y - 1};
    const Point tens = cell_.width == 2 ? Point{units.x, units.y - 1} : Point{units.x - 1, units.y};
    canvas.put(units, label.back(), style);
    if (label.size() > 1) canvas.put(tens, label.front(), style);
  }
}

Rect BoardWidget::boxAt(int column, int row) const {
  return {origin_.x + column * cell_.width, origin_.y + row * cell_.height, cell_.width,
          cell_.height};
}

}  // namespace battleship::ui
