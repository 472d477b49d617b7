#include "battleship/ui/console_view.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/percent.h"
#include "battleship/ui/appearance.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace battleship::ui {
namespace {

std::string labelled(const Rules& rules, std::string_view title, int width, const auto& textOf) {
  return fmt::format("  {}\n{}", title, cellTable(rules, width, 0, [&](GridPosition cell) {
                       return fmt::format("{:>{}}", textOf(cell), width);
                     }));
}

/// Wide enough to keep a blank between the column numbers.
int cellWidthFor(const Rules& rules) {
  return columnLabel(shownSize(rules).width - 1).size() > 1 ? 3 : 2;
}

const char* signOf(const OpponentGrid& grid, GridPosition cell) {
  if (grid.wrecks().contains(cell)) return "#";
  if (grid.hits().contains(cell)) return "O";
  if (grid.misses().contains(cell)) return "^";
  return grid.water().contains(cell) ? "~" : ".";
}

std::vector<std::string_view> linesOf(std::string_view block) {
  if (block.ends_with('\n')) block.remove_suffix(1);
  return kit::split(block, '\n');
}

}  // namespace

std::string cellTable(const Rules& rules, int width, int inset,
                      const std::function<std::string(GridPosition)>& cellText) {
  const kit::Size size = shownSize(rules);
  const std::size_t margin = rowLabel(size.height - 1).size();
  std::string text(margin, ' ');
  for (int column = 0; column < size.width; ++column) {
    text += fmt::format("{:{}}{:>{}}", "", inset, columnLabel(column), width - inset);
  }
  for (int row = 0; row < size.height; ++row) {
    text += fmt::format("\n{:>{}}{:{}}", rowLabel(row), margin, "", inset);
    for (int column = 0; column < size.width; ++column) text += cellText(shownCell(row, column));
    text.erase(text.find_last_not_of(' ') + 1);
  }
  return text + '\n';
}

std::string boardText(const Board& board) {
  return sideBySide(gridText(board.ownGrid(), "Your fleet"),
                    gridText(board.opponentGrid(), "Your shots"));
}

std::string gridText(const OwnGrid& grid, std::string_view title) {
  return labelled(grid.rules(), title, cellWidthFor(grid.rules()), [&](GridPosition cell) {
    const bool isShot = grid.shotAt().contains(cell);
    if (grid.occupied().contains(cell)) return isShot ? "O" : "#";
    return isShot ? "^" : ".";
  });
}

std::string gridText(const OpponentGrid& grid, std::string_view title) {
  return labelled(grid.rules(), title, cellWidthFor(grid.rules()),
                  [&](GridPosition cell) { return signOf(grid, cell); });
}

std::string gridText(const OpponentGrid& grid, const Odds& odds, std::string_view title) {
  const Area unknown = grid.unknown();
  return labelled(grid.rules(), title, 4, [&](GridPosition cell) -> std::string {
    return unknown.contains(cell) ? percentFigure(odds.at(cell)) : signOf(grid, cell);
  });
}

std::string sideBySide(std::string_view left, std::string_view right) {
  constexpr int kGap = 5;
  auto leftLines = linesOf(left);
  auto rightLines = linesOf(right);
  const std::size_t lines = std::max(leftLines.size(), rightLines.size());
  leftLines.resize(lines);
  rightLines.resize(lines);

  int width = 0;
  for (const auto line : leftLines) width = std::max(width, kit::widthOf(line));
  std::string text;
  for (std::size_t index = 0; index < lines; ++index) {
    const int gap = rightLines[index].empty() ? 0 : width + kGap - kit::widthOf(leftLines[index]);
    text += fmt::format("{}{:{}}{}\n", leftLines[index], "", gap, rightLines[index]);
  }
  return text;
}

}  // namespace battleship::ui
