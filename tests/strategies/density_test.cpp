#include <gtest/gtest.h>

#include <vector>

#include "battleship/core/own_grid.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/density/hunter.h"
#include "battleship/strategies/density/plain_follower.h"
#include "battleship/strategies/odds/symmetry.h"
#include "battleship/strategies/targeting.h"

namespace battleship {
namespace {

/// Lists every placement in `open`, and gives the first cell under `symmetry` that the most cross.
GridPosition mostCrossed(const OpponentGrid& grid, const Area& open, unsigned symmetry) {
  const Rules& rules = grid.rules();
  std::vector<int> crossings(static_cast<std::size_t>(rules.cells()));
  for (const GridPosition bow : open) {
    for (const int down : {0, 1}) {
      int ships = 0;
      int length = 0;
      const auto cellAt = [&](int step) { return bow.moved(step * down, step * (1 - down)); };
      while (length < kMaxShipLength && cellAt(length).isValid() && open.contains(cellAt(length))) {
        ++length;
      }
      for (; length > 0; --length) {
        ships += grid.mayBeAfloat()[length];
        crossings[rules.indexOf(cellAt(length - 1))] += ships;
      }
    }
  }
  const odds::Symmetry turned(rules, static_cast<int>(symmetry) % odds::Symmetry::countFor(rules));
  GridPosition best;
  int most = 0;
  for (const GridPosition seen : rules.board()) {
    const int count = crossings[rules.indexOf(turned(seen))];
    if (count > most) best = turned(seen);
    most = std::max(most, count);
  }
  return best;
}

/// What `density` is to choose where hits are named or ships are long, worked out from nothing but
/// the grid. Not valid where it chooses at random.
GridPosition plainChoice(const OpponentGrid& grid, const Area& called, unsigned symmetry) {
  density::PlainFollower follower;
  follower.reset(symmetry);
  follower.setAfloat(grid.mayBeAfloat());
  const Area unknown = grid.unknown() - called;
  for (const Shot& shot : grid.shots()) {
    if (!grid.openHits().contains(shot.position)) continue;
    const GridPosition next = follower.bestCell(shot.position, grid, unknown);
    if (next.isValid()) return next;
  }
  if (grid.rules().fleet.longest() > density::kLongest) return mostCrossed(grid, unknown, symmetry);

  density::Hunter hunter(grid.rules(), density::portableKernel());
  hunter.reset(symmetry);
  hunter.setAfloat(grid.mayBeAfloat());
  std::vector<GridPosition> closed;
  for (const GridPosition cell : grid.rules().board() - unknown) closed.push_back(cell);
  return hunter.bestCell(closed);
}

/// With `isOdd`, some answers are made up or lack their name, and some cells are not the chosen
/// ones.
void expectPlainChoices(const Rules& rules, std::span<const std::unique_ptr<Strategy>> strategies,
                        std::uint64_t seed, bool isOdd) {
  constexpr int kMostShots = 100;
  Random referee(seed);
  OwnGrid target(rules, makeUniformPlacer(rules)->place(referee));
  OpponentGrid grid(rules);
  for (const auto& strategy : strategies) {
    Random same(seed);
    strategy->newGame(same);
  }
  const unsigned symmetry = Random(seed).below(8U);
  const int shots = std::min(kMostShots, rules.cells() - rules.mostShotsATurn());
  while (grid.shipsAfloat() > 0 && std::ssize(grid.shots()) < shots) {
    Area called;
    while (called.count() < rules.mostShotsATurn()) {
      const GridPosition expected = plainChoice(grid, called, symmetry);
      for (const auto& strategy : strategies) {
        const GridPosition chosen = strategy->chooseShot(grid, called, referee);
        ASSERT_TRUE(chosen == expected || !expected.isValid())
            << toString(chosen) << " for " << toString(expected) << ", seed " << seed;
      }
      const bool strays = !expected.isValid() || (isOdd && referee.below(8) == 0);
      called.insert(strays ? randomCell(grid.unshot() - called, referee) : expected);
    }
    for (const GridPosition cell : called) {
      Shot shot = target.takeBlow(cell);
      if (isOdd && referee.below(8) == 0) {
        shot = {cell, static_cast<Shot::Impact>(referee.below(3)), 0,
                static_cast<std::uint8_t>(referee.below(7))};
      }
      if (grid.shipsAfloat() > 0) grid.shotResult(shot);
    }
  }
}

TEST(Density, ChoosesAsPlainLoopsDoWithNamedHitsAndLongShips) {
  std::uint64_t seed = 0;
  for (const char* text :
       {"hasbro", "open,announce=name", "russian,announce=name,touch=corners",
        "hasbro,rows=6,columns=7,turns=salvo", "hasbro,rows=26,columns=2", "hasbro,fleet=8+7+6+3+2",
        "classic,fleet=8+8+7+6+6+1,announce=plain", "salvo,rows=9,columns=15,fleet=8+6+4+4+2",
        "classic,rows=1,columns=26,fleet=8+6+2", "german,rows=12,columns=8,fleet=7+6+3+1"}) {
    SCOPED_TRACE(text);
    const Rules rules = Rules::parse(text);
    const std::array strategies{makeDensityStrategy(rules), makePortableDensityStrategy(rules)};
    for (int game = 0; game < 8; ++game) {
      expectPlainChoices(rules, strategies, ++seed, game % 2 == 1);
    }
  }
}

TEST(Density, TellsApartCountsOfPlacementsThatPassAByte) {
  Rules rules = Rules::parse("classic,rows=20,columns=20,fleet=1");
  for (int ship = 0; ship < 17; ++ship) rules.fleet.add(8);
  const std::array strategies{makeDensityStrategy(rules), makePortableDensityStrategy(rules)};
  for (const std::uint64_t seed : {1U, 2U}) expectPlainChoices(rules, strategies, seed, false);
}

}  // namespace
}  // namespace battleship
