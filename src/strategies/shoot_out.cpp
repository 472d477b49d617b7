#include "battleship/strategies/shoot_out.h"

#include <algorithm>

#include "battleship/core/own_grid.h"

namespace battleship {
namespace {

constexpr Area kNothingCalled;

// A cell off the board goes to the opponent grid unanswered, which refuses it.
inline void fire(GridPosition cell, OwnGrid& target, OpponentGrid& grid) {
  grid.shotResult(target.rules().contains(cell) ? target.takeBlow(cell) : Shot{cell});
}

void fireSalvo(OwnGrid& target, OpponentGrid& grid, Strategy& strategy, Random& random) {
  const Rules& rules = grid.rules();
  const int count =
      std::min(rules.fleet.ships(), rules.cells() - static_cast<int>(grid.shots().size()));
  InlineList<GridPosition, kMaxShips> cells;
  Area called;
  for (int index = 0; index < count; ++index) {
    cells.add(strategy.chooseShot(grid, called, random));
    if (!rules.contains(cells.back())) break;
    called.insert(cells.back());
  }
  for (const GridPosition cell : cells) {
    if (target.shipsAfloat() > 0) fire(cell, target, grid);
  }
}

}  // namespace

int shotsToSink(const Rules& rules, const Fleet& fleet, Strategy& strategy, Random& random) {
  OwnGrid target(rules, fleet);
  OpponentGrid grid(rules);
  strategy.newGame(random);
  while (target.shipsAfloat() > 0) {
    if (rules.turns == Turns::Salvo) {
      fireSalvo(target, grid, strategy, random);
    } else {
      fire(strategy.chooseShot(grid, kNothingCalled, random), target, grid);
    }
  }
  return static_cast<int>(grid.shots().size());
}

}  // namespace battleship
