#include "battleship/strategies/built_in.h"
#include "battleship/strategies/targeting.h"

namespace battleship {
namespace {

class DfsDensityStrategy final : public Strategy {
 public:
  explicit DfsDensityStrategy(const Rules& rules) : hunter_(makeDensityStrategy(rules)) {}

  void newGame(Random& random) override { hunter_->newGame(random); }

  GridPosition chooseShot(const OpponentGrid& grid, const Area& called, Random& random) override {
    if (const auto next = followHits(grid, called)) return *next;
    return hunter_->chooseShot(grid, called, random);
  }

 private:
  std::unique_ptr<Strategy> hunter_;
};

}  // namespace

std::unique_ptr<Strategy> makeDfsDensityStrategy(const Rules& rules) {
  return std::make_unique<DfsDensityStrategy>(rules);
}

}  // namespace battleship
