#include "battleship/strategies/built_in.h"
#include "battleship/strategies/fast_path.h"
#include "battleship/strategies/targeting.h"

namespace battleship {
namespace {

/// Every `spacing`-th diagonal. A ship at least that long cannot lie between two of them.
constexpr Area diagonals(int spacing, int offset) {
  Area::Row pattern = 0;
  for (int column = offset; column < kMaxSide + spacing; column += spacing) pattern |= 1U << column;
  Area area;
  for (int row = 0, shift = 0; row < kMaxSide; ++row) {
    area.row(row) = pattern >> shift;
    shift = shift + 1 == spacing ? 0 : shift + 1;
  }
  return area;
}

/// The part of `cells` on those diagonals that have the fewest of them, but some.
Area smallestNet(const Area& cells, int spacing) {
  Area smallest = cells;
  int fewest = cells.count();
  for (int offset = 0; offset < spacing; ++offset) {
    const Area net = cells & diagonals(spacing, offset);
    const int count = net.count();
    if (count == 0 || count >= fewest) continue;
    smallest = net;
    fewest = count;
  }
  return smallest;
}

class ParityStrategy final : public Strategy {
 public:
  GridPosition chooseShot(const OpponentGrid& grid, const Area& called, Random& random) override {
    if (const auto next = followHits(grid, called)) return *next;
    const Area cells = cellsWorthCalling(grid, called);

    // One-cell ships can hide anywhere, so they are left until the others are found.
    int spacing = 2;
    while (spacing <= kMaxShipLength && grid.mayBeAfloat()[spacing] == 0) ++spacing;
    if (spacing > kMaxShipLength) return randomCell(cells, random);

    return randomCell(onFastPath([&] { return smallestNet(cells, spacing); }), random);
  }
};

}  // namespace

std::unique_ptr<Strategy> makeParityStrategy(const Rules& /*rules*/) {
  return std::make_unique<ParityStrategy>();
}

}  // namespace battleship
