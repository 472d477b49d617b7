#include "battleship/strategies/built_in.h"
#include "battleship/strategies/targeting.h"

namespace battleship {
namespace {

class RandomStrategy final : public Strategy {
 public:
  GridPosition chooseShot(const OpponentGrid& grid, const Area& called, Random& random) override {
    return randomCell(grid.unshot() - called, random);
  }
};

}  // namespace

std::unique_ptr<Strategy> makeRandomStrategy(const Rules& /*rules*/) {
  return std::make_unique<RandomStrategy>();
}

}  // namespace battleship
