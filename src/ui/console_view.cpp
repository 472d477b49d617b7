#include "battleship/ui/console_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <ostream>

#include "battleship/core/percent.h"
#include "battleship/ui/appearance.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace battleship::ui {
namespace {

using CellText = std::function<std::string(GridPosition)>;

std::string labelled(const Rules& rules, std::string_view title, int cellWidth,
                     const CellText& textOf) {
  const kit::Size size = shownSize(rules);
  const std::size_t labelWidth = rowLabel(size.height - 1).size();
  std::string text = fmt::format("  {}\n{:{}}", title, "", labelWidth);
  for (int column = 0; column < size.width; ++column) {
    text += fmt::format("{:>{}}", columnLabel(column), cellWidth);
  }
  for (int row = 0; row < size.height; ++row) {
    text += fmt::format("\n{:>{}}", rowLabel(row), labelWidth);
    for (int column = 0; column < size.width; ++column) {
      text += fmt::format("{:>{}}", textOf(shownCell(row, column)), cellWidth);
    }
  }
  return text + '\n';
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

std::string ConsoleView::text(std::string_view ownTitle, std::string_view opponentTitle) const {
  return sideBySide(gridText(board_.ownGrid(), ownTitle),
                    gridText(board_.opponentGrid(), opponentTitle));
}

void ConsoleView::print(std::ostream& output) const { output << text(); }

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
  constexpr std::size_t kGap = 5;
  auto leftLines = linesOf(left);
  auto rightLines = linesOf(right);
  const std::size_t lines = std::max(leftLines.size(), rightLines.size());
  leftLines.resize(lines);
  rightLines.resize(lines);

  std::size_t width = 0;
  for (const auto line : leftLines)
    width = std::max(width, static_cast<std::size_t>(kit::widthOf(line)));
  std::string text;
  for (std::size_t index = 0; index < lines; ++index) {
    text += leftLines[index];
    if (!rightLines[index].empty())
      text.append(width + kGap - static_cast<std::size_t>(kit::widthOf(leftLines[index])), ' ');
    text += rightLines[index];
    text += '\n';
  }
  return text;
}

}  // namespace battleship::ui
