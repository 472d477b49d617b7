#include "battleship/strategies/targeting.h"

#include <array>
#include <bit>

#include "battleship/strategies/fast_path.h"

namespace battleship {
namespace {

struct Step {
  int down;
  int right;
};

constexpr std::array<Step, 4> kSteps{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};

}  // namespace

Area cellsWorthCalling(const OpponentGrid& grid, const Area& called) {
  const Area unknown = grid.unknown() - called;
  return unknown.empty() ? grid.unshot() - called : unknown;
}

GridPosition randomCell(const Area& cells, Random& random) {
  return onFastPath([&] {
    int skip = random.below(cells.count());
    int row = 0;
    for (; skip >= std::popcount(cells.row(row)); ++row) skip -= std::popcount(cells.row(row));
    Area::Row bits = cells.row(row);
    for (; skip > 0; --skip) bits &= bits - 1;
    return GridPosition::at(row, std::countr_zero(bits));
  });
}

std::optional<GridPosition> followHits(const OpponentGrid& grid, const Area& called) {
  const Area open = grid.openHits();
  if (open.empty()) return std::nullopt;
  const Area targets = grid.unknown() - called;
  const auto isIn = [](const Area& area, GridPosition cell) {
    return cell.isValid() && area.contains(cell);
  };

  for (auto shot = grid.shots().rbegin(); shot != grid.shots().rend(); ++shot) {
    const GridPosition hit = shot->position;
    if (!open.contains(hit)) continue;
    std::optional<GridPosition> beside;
    for (const Step step : kSteps) {
      GridPosition next = hit.moved(step.down, step.right);
      const bool inLine = isIn(open, next) || isIn(open, hit.moved(-step.down, -step.right));
      while (isIn(open, next)) next = next.moved(step.down, step.right);
      if (!isIn(targets, next)) continue;
      if (inLine) return next;
      if (!beside) beside = next;
    }
    if (beside) return beside;
  }
  return std::nullopt;
}

}  // namespace battleship
