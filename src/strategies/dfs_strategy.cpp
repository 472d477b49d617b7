#include "battleship/strategies/built_in.h"
#include "battleship/strategies/targeting.h"

namespace battleship {
namespace {

class DfsStrategy final : public Strategy {
 public:
  GridPosition chooseShot(const OpponentGrid& grid, const Area& called, Random& random) override {
    if (const auto next = followHits(grid, called)) return *next;
    return randomCell(cellsWorthCalling(grid, called), random);
  }
};

}  // namespace

std::unique_ptr<Strategy> makeDfsStrategy(const Rules& /*rules*/) {
  return std::make_unique<DfsStrategy>();
}

}  // namespace battleship
