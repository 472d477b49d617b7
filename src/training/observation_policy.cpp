#include "battleship/training/observation_policy.h"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/own_grid.h"
#include "battleship/strategies/targeting.h"

namespace battleship::training {
namespace {

bool mayFit(const Position& rest) {
  if (rest.rules.fleet.ships() == 0) return rest.hits.empty();
  return findLayout(rest).verdict != Verdict::Impossible;
}

/// The misses come first, then each sunken ship from bow to stern, and then the other hits.
OpponentGrid gridOf(const Position& marks, const Reading& reading) {
  OpponentGrid grid(marks.rules);
  for (const GridPosition cell : marks.misses) grid.shotResult({cell});
  for (const Ship& ship : reading.sunken) {
    for (int index = 0; index + 1 < ship.length(); ++index) {
      grid.shotResult({ship.cell(index), Shot::Impact::HIT});
    }
    grid.shotResult({ship.stern(), Shot::Impact::SUNKEN, static_cast<std::uint8_t>(ship.length())});
  }
  for (const GridPosition cell : reading.rest.hits) grid.shotResult({cell, Shot::Impact::HIT});
  return grid;
}

/// The grid as if the cells of `called` had missed. Where no fleet allows a miss, the cell gets the
/// answer of a fleet that fits, so that the policy is shown a game that can be.
OpponentGrid imagineAnswers(OpponentGrid grid, const Area& called) {
  for (const GridPosition cell : called) {
    OpponentGrid afterMiss = grid;
    afterMiss.shotResult({cell});
    Shot answer{cell};
    if (findLayout(afterMiss).verdict == Verdict::Impossible) {
      OwnGrid target(grid.rules(), findLayout(grid).fleet);
      for (const GridPosition hit : grid.hits()) target.takeBlow(hit);
      answer = target.takeBlow(cell);
    }
    grid.shotResult(answer);
  }
  return grid;
}

class PolicyStrategy final : public Strategy {
 public:
  explicit PolicyStrategy(PolicyForGame policyForGame) : policyForGame_(std::move(policyForGame)) {}

  void newGame(Random& random) override { policy_ = policyForGame_(random.next()); }

  GridPosition chooseShot(const OpponentGrid& real, const Area& called, Random& random) override {
    const OpponentGrid grid = imagineAnswers(real, called);
    if (grid.shipsAfloat() == 0) return randomCell(grid.unshot(), random);
    const Rules& rules = grid.rules();
    std::vector<std::int8_t> board(static_cast<std::size_t>(rules.cells()));
    std::vector<std::int8_t> afloat(static_cast<std::size_t>(rules.fleet.longest()));
    writeBoard(grid, board);
    writeAfloat(grid, afloat);
    for (std::vector<int> shots(board.size());;) {
      const GridPosition cell = cellAt(rules, policy_({board, afloat}));
      if (!grid.isShot(cell)) return cell;
      if (++shots[rules.indexOf(cell)] == kMaxShotsAtACell) refuseStuckPolicy(cell);
    }
  }

 private:
  PolicyForGame policyForGame_;
  Policy policy_;
};

}  // namespace

void refuseStuckPolicy(GridPosition cell) {
  throw InputError(
      fmt::format("the policy is stuck: it has fired at {} {} times. Choose among the cells where "
                  "the board is 0",
                  toString(cell), kMaxShotsAtACell));
}

int actionOf(Strategy& strategy, const Rules& rules, const Observation& observation,
             Random& random) {
  auto [marks, readings] = readObservation(rules, observation);
  random.shuffle(readings);
  for (const Reading& reading : readings) {
    if (!mayFit(reading.rest)) continue;
    if (reading.rest.rules.fleet.ships() == 0 || marks.unshot().empty()) return 0;
    // A strategy chooses a pattern for the whole game, so each call must give it the same one.
    Random sameGame(0);
    strategy.newGame(sameGame);
    const GridPosition cell = strategy.chooseShot(gridOf(marks, reading), kNothingCalled, random);
    return static_cast<int>(rules.indexOf(cell));
  }
  refuseObservation(rules);
}

std::unique_ptr<Strategy> strategyOf(PolicyForGame policyForGame) {
  return std::make_unique<PolicyStrategy>(std::move(policyForGame));
}

}  // namespace battleship::training
