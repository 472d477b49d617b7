#include <array>

#include "battleship/strategies/built_in.h"
#include "battleship/strategies/targeting.h"

namespace battleship {
namespace {

using Heat = std::array<std::array<std::int64_t, kMaxSide>, kMaxSide>;

std::int64_t& heatAt(Heat& heat, GridPosition cell) {
  return heat[static_cast<std::size_t>(cell.rowIndex())]
             [static_cast<std::size_t>(cell.columnIndex())];
}

class DensityStrategy final : public Strategy {
 public:
  GridPosition chooseShot(const OpponentGrid& grid, const Area& called, Random& random) override {
    const Area free = grid.rules().board() - grid.water() - grid.wrecks() - called;
    Heat heat{};
    for (int length = 1; length <= kMaxShipLength; ++length) {
      if (grid.mayBeAfloat()[length] == 0) continue;
      for (const GridPosition bow : free) {
        for (const Direction direction : {Direction::Across, Direction::Down}) {
          const Ship ship(bow, direction, length);
          std::int64_t weight = ship.isValid() ? grid.mayBeAfloat()[length] : 0;
          for (int index = 0; index < length && weight > 0; ++index) {
            if (!free.contains(ship.cell(index))) weight = 0;
            if (grid.hits().contains(ship.cell(index))) weight *= 100;
          }
          for (int index = 0; index < length && weight > 0; ++index)
            heatAt(heat, ship.cell(index)) += weight;
        }
      }
    }
    const Area cells = cellsWorthCalling(grid, called);
    GridPosition best = randomCell(cells, random);
    for (const GridPosition cell : cells) {
      if (heatAt(heat, cell) > heatAt(heat, best)) best = cell;
    }
    return best;
  }
};

}  // namespace

std::unique_ptr<Strategy> makeDensityStrategy(const Rules& /*rules*/) {
  return std::make_unique<DensityStrategy>();
}

}  // namespace battleship
