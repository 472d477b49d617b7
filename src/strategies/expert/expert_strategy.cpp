#include <algorithm>

#include "battleship/strategies/built_in.h"
#include "battleship/strategies/expert/mean_field.h"
#include "battleship/strategies/expert/playout.h"
#include "battleship/strategies/expert/policy.h"
#include "battleship/strategies/expert/solver.h"
#include "battleship/strategies/odds/sampling.h"
#include "battleship/strategies/odds/symmetry.h"

namespace battleship {
namespace {

using namespace expert;

constexpr int kRounds = 4;

class ExpertStrategy final : public Strategy {
 public:
  explicit ExpertStrategy(const Rules& rules)
      : rules_(rules), turn_(rules, 0), view_(rules), field_(rules), map_(Frame(rules)), policy_(rules), density_(makeDensityStrategy(rules)) {}

  void newGame(Random& random) override {
    turn_ = odds::Symmetry(rules_, random.below(odds::Symmetry::countFor(rules_)));
    view_ = OpponentGrid(rules_);
    field_ = MeanField(rules_);
    density_->newGame(random);
  }

  GridPosition chooseShot(const OpponentGrid& grid, const Area& called, Random& random) override {
    for (Shot shot : grid.shots().subspan(view_.shots().size())) {
      shot.position = turn_(shot.position);
      view_.shotResult(shot);
    }
    Area choices = view_.unshot();
    for (const GridPosition cell : called) choices.erase(turn_(cell));
    const Puzzle puzzle = odds::puzzleOf(view_);
    if (field_.estimate(puzzle, kRounds, map_)) {
      const auto& candidates = policy_.rate(view_, map_, choices, weightsFor(rules_));
      if (!candidates.empty()) return turn_.undo(std::max_element(candidates.begin(), candidates.end(), [](auto a, auto b) { return a.score < b.score; })->cell);
    }
    return density_->chooseShot(grid, called, random);
  }

 private:
  Rules rules_;
  odds::Symmetry turn_;
  OpponentGrid view_;
  MeanField field_;
  ShipMap map_;
  Policy policy_;
  std::unique_ptr<Strategy> density_;
};

}  // namespace

std::unique_ptr<Strategy> makeExpertStrategy(const Rules& rules) {
  return std::make_unique<ExpertStrategy>(rules);
}

}  // namespace battleship
