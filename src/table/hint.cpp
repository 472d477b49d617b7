#include "battleship/table/hint.h"

#include <fmt/format.h>

#include "battleship/core/percent.h"
#include "battleship/core/wording.h"
#include "kit/text/text.h"

namespace battleship::table {

std::optional<std::string> whyNotShootable(const OpponentGrid& grid, GridPosition cell) {
  if (!grid.rules().contains(cell)) {
    return offTheBoard(grid.rules(), cell);
  }
  if (!grid.isShot(cell)) return std::nullopt;
  return fmt::format("you have already fired at {}; that costs no turn", toString(cell));
}

Salvo hintedCells(const OpponentGrid& grid, const Odds& odds, const Salvo& aimed, int shots) {
  Area open = grid.unshot();
  for (const GridPosition cell : aimed) open.erase(cell);
  Salvo hinted;
  while (std::ssize(aimed) + std::ssize(hinted) < shots && !open.empty()) {
    GridPosition best = *open.begin();
    for (const GridPosition cell : open) {
      if (odds.at(cell) > odds.at(best)) best = cell;
    }
    hinted.add(best);
    open.erase(best);
  }
  return hinted;
}

std::string withChances(const Salvo& cells, const Odds& odds) {
  return kit::joined(cells, ", ", [&](GridPosition cell) {
    return fmt::format("{} ({})", toString(cell), percent(odds.at(cell)));
  });
}

}  // namespace battleship::table
