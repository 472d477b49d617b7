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

constexpr std::size_t kReadingsToChooseFrom = 2000;

Reading anyThatFits(const Rules& rules, std::vector<Reading> readings, Random& random) {
  random.shuffle(readings);
  for (const Reading& reading : readings) {
    const Position& rest = reading.rest;
    const bool isOver = rest.rules.fleet.ships() == 0;
    if (isOver ? rest.hits.empty() : findLayout(rest).verdict != Verdict::Impossible)
      return reading;
  }
  refuseObservation(rules);
}

/// The misses come first, then each sunken ship from bow to stern, and then the other hits. A sunk
/// cell that the reading leaves out becomes a miss.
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
  for (const GridPosition cell : marks.sunk - grid.hits()) grid.shotResult({cell});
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
    const int action = policy_({board, afloat});
    if (action < 0 || action >= rules.cells() || grid.isShot(rules.cellAt(action))) {
      throw InputError(fmt::format("the policy's action {} is no open cell", action));
    }
    return rules.cellAt(action);
  }

 private:
  PolicyForGame policyForGame_;
  Policy policy_;
};

}  // namespace

int actionOf(Strategy& strategy, const Rules& rules, const Observation& observation,
             std::uint64_t gameSeed, Random& random) {
  const auto [marks, known, readings] = readObservation(rules, observation, kReadingsToChooseFrom);
  // With too many readings, the strategy is told of no sinking, and takes the sunk cells for water.
  const Reading reading = readings ? anyThatFits(rules, *readings, random)
                                   : Reading{{}, 1, {rules, marks.misses | marks.sunk, marks.hits}};
  if (known == rules.fleet || reading.rest.rules.fleet.ships() == 0 || marks.unshot().empty())
    return 0;
  Random game(gameSeed);
  strategy.newGame(game);
  return static_cast<int>(
      rules.indexOf(strategy.chooseShot(gridOf(marks, reading), kNothingCalled, random)));
}

std::unique_ptr<Strategy> strategyOf(PolicyForGame policyForGame) {
  return std::make_unique<PolicyStrategy>(std::move(policyForGame));
}

}  // namespace battleship::training
