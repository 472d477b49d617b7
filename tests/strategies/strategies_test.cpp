#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <map>
#include <new>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/own_grid.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/registry.h"
#include "battleship/strategies/shoot_out.h"
#include "battleship/strategies/simulation.h"
#include "kit/process/threads.h"
#include "support/brute_force.h"

namespace {
std::atomic<std::int64_t> allocations = 0;
}

// Replaced for this whole program, so that a test can count allocations.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size == 0 ? 1 : size);
}
void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace battleship {
namespace {

constexpr std::array kStrategies{"random", "dfs", "parity", "dfs-density", "density"};

std::unique_ptr<Strategy> make(std::string_view name, const Rules& rules) {
  return Registry::builtIn().strategy(name).make(rules);
}

std::vector<Rules> variedRules() {
  std::vector<Rules> all;
  for (const char* text :
       {"classic", "open,announce=plain", "russian", "german,turns=salvo",
        "classic,rows=1,columns=26", "classic,rows=26,columns=2",
        "russian,rows=13,columns=20,touch=yes,turns=salvo",
        "rows=26,columns=26,touch=yes,fleet=5+5+5+5+5+5+5+5+5+5+5+5+5+5+5+5+5+5+5+5+5+5+5+5+5+5"}) {
    all.push_back(Rules::parse(text));
  }
  for (Random random(1); all.size() < 60;) {
    const Rules rules = test::randomSmallRules(random);
    if (findLayout(OpponentGrid(rules)).verdict == Verdict::Possible) all.push_back(rules);
  }
  for (const char* text : {"hasbro", "hasbro,turns=salvo", "german,touch=corners,announce=name",
                           "classic,rows=26,columns=26,fleet=8+8+7+7+6+1,announce=plain"}) {
    all.push_back(Rules::parse(text));
  }
  for (Random random(2); all.size() < 100;) {
    const Rules rules = test::randomNewerRules(random);
    if (findLayout(OpponentGrid(rules)).verdict == Verdict::Possible) all.push_back(rules);
  }
  for (const char* text : {"salvo,salvo=1", "salvo,salvo=26", "russian,turns=salvo,salvo=13",
                           "salvo,rows=3,columns=4,fleet=2,salvo=5"}) {
    all.push_back(Rules::parse(text));
  }
  return all;
}

/// Plays a game in salvos of `salvo` cells. `watch` sees each choice, and every `lieEvery`-th
/// answer or so is made up.
template <typename Watch>
std::vector<Shot> play(const Rules& rules, Strategy& strategy, std::uint64_t seed, int salvo,
                       int lieEvery, Watch watch) {
  Random referee(seed);
  OwnGrid target(rules, makeUniformPlacer(rules)->place(referee));
  OpponentGrid grid(rules);
  Random random(seed + 1);
  strategy.newGame(random);
  while (grid.shipsAfloat() > 0 && std::ssize(grid.shots()) < rules.cells()) {
    Area called;
    const int count = std::min(salvo, rules.cells() - static_cast<int>(grid.shots().size()));
    for (int index = 0; index < count; ++index) {
      const GridPosition cell = strategy.chooseShot(grid, called, random);
      if (!rules.contains(cell) || grid.isShot(cell) || called.contains(cell)) {
        ADD_FAILURE() << toString(cell) << " is illegal under " << toString(rules);
        return {};
      }
      watch(grid, called, cell);
      called.insert(cell);
    }
    for (const GridPosition cell : called) {
      Shot shot = target.takeBlow(cell);
      if (lieEvery > 0 && referee.below(lieEvery) == 0) {
        shot = {cell, static_cast<Shot::Impact>(referee.below(3))};
        if (rules.namesHits()) shot.ship = static_cast<std::uint8_t>(referee.below(7));
      }
      if (grid.shipsAfloat() > 0) grid.shotResult(shot);
    }
  }
  return {grid.shots().begin(), grid.shots().end()};
}

/// The place that the answer at `cell` named, or 0.
int placeStruckAt(const OpponentGrid& grid, GridPosition cell) {
  for (const Shot& shot : grid.shots()) {
    if (shot.position == cell) return shot.ship;
  }
  return 0;
}

void ignore(const OpponentGrid& /*grid*/, const Area& /*called*/, GridPosition /*cell*/) {}

TEST(Strategies, FireLegallyAndNeverAtKnownWaterEvenAfterLies) {
  std::uint64_t seed = 0;
  for (const Rules& rules : variedRules()) {
    for (const std::string_view name : kStrategies) {
      const auto strategy = make(name, rules);
      for (const int lieEvery : {0, 0, 3, 20}) {
        play(rules, *strategy, ++seed, rules.mostShotsATurn(), lieEvery,
             [&](const OpponentGrid& grid, const Area& called, GridPosition cell) {
               if (name == "random" || grid.unknown().contains(cell)) return;
               EXPECT_TRUE(called.includes(grid.unknown())) << name << ' ' << toString(rules);
             });
      }
    }
  }
}

TEST(Strategies, ForgetEarlierGames) {
  const Rules rules = Rules::parse("open,announce=plain");
  for (const char* name : kStrategies) {
    const auto used = make(name, rules);
    play(rules, *used, 1, 3, 5, ignore);
    EXPECT_EQ(play(rules, *used, 2, 1, 0, ignore),
              play(rules, *make(name, rules), 2, 1, 0, ignore));
  }
}

TEST(Strategies, AllocateNothingWhileShooting) {
  for (const char* text :
       {"classic", "open,announce=plain", "russian,turns=salvo", "hasbro,fleet=8+3+3"}) {
    const Rules rules = Rules::parse(text);
    const std::int64_t atStart = allocations;
    const auto placer = makeUniformPlacer(rules);
    ASSERT_GT(allocations, atStart);
    for (const char* name : kStrategies) {
      const auto strategy = make(name, rules);
      Random random(1);
      const std::int64_t before = allocations;
      for (int game = 0; game < 30; ++game) {
        (void)shotsToSink(rules, placer->place(random), *strategy, random);
      }
      EXPECT_EQ(allocations, before) << name << ' ' << text;
    }
  }
}

// If a change is meant to alter play, put the new signature here and the new figures in the manual.
TEST(Strategies, FireTheSameShotsOnFixedSeeds) {
  const std::map<std::string, std::uint64_t> signatures{{"random", 10606806298417143694U},
                                                        {"dfs", 13672810431959311903U},
                                                        {"parity", 17755122167571949263U},
                                                        {"dfs-density", 968586116473925023U},
                                                        {"density", 326506996746649659U}};
  for (const auto& [name, expected] : signatures) {
    std::uint64_t signature = 0;
    for (const char* text : {"classic", "open", "russian", "german,turns=salvo,announce=plain"}) {
      const Rules rules = Rules::parse(text);
      const auto strategy = make(name, rules);
      for (std::uint64_t seed = 0; seed < 10; ++seed) {
        for (const Shot& shot : play(rules, *strategy, seed, rules.mostShotsATurn(), 0, ignore)) {
          const int cell = shot.position.rowIndex() * kMaxSide + shot.position.columnIndex();
          signature = Random::derive(signature, static_cast<std::uint64_t>(cell));
        }
      }
    }
    EXPECT_EQ(signature, expected) << name;
  }
}

TEST(Density, FiresTheSameShotsWithAndWithoutVectors) {
  std::uint64_t seed = 0;
  for (const Rules& rules : variedRules()) {
    const auto fastest = makeDensityStrategy(rules);
    const auto portable = makePortableDensityStrategy(rules);
    for (int game = 0; game < 12; ++game, ++seed) {
      const int lieEvery = game % 4 == 0 ? 10 : 0;
      ASSERT_EQ(play(rules, *fastest, seed, rules.mostShotsATurn(), lieEvery, ignore),
                play(rules, *portable, seed, rules.mostShotsATurn(), lieEvery, ignore))
          << toString(rules);
    }
  }
}

/// In plain loops: the placements over `cell` and `also`, 8 times as heavy for each open hit.
int placementsOver(const OpponentGrid& grid, GridPosition cell, GridPosition also) {
  int total = 0;
  for (int length = 1; length <= kMaxShipLength; ++length) {
    for (int back = 0; back < length; ++back) {
      for (const Ship ship : {Ship(cell.moved(0, -back), Direction::Across, length),
                              Ship(cell.moved(-back, 0), Direction::Down, length)}) {
        int weight =
            grid.rules().contains(ship) && ship.contains(also) ? grid.mayBeAfloat()[length] : 0;
        for (int index = 0; index < length && weight > 0; ++index) {
          if (grid.unknown().contains(ship.cell(index))) continue;
          if (const int place = placeStruckAt(grid, ship.cell(index)); place != 0) {
            const bool isThatShip = grid.rules().fleet.lengthAt(place) == length &&
                                    place == placeStruckAt(grid, also) &&
                                    ship.occupiedArea().includes(grid.hitsOn(place));
            if (!isThatShip) weight = 0;
          }
          weight *= grid.openHits().contains(ship.cell(index)) ? 8 : 0;
        }
        total += weight;
      }
    }
  }
  return total;
}

// Without short ships or crowding, density leans toward no cell, so counting alone must decide.
TEST(Density, FiresWhereTheMostPlacementsCross) {
  for (const char* text :
       {"open,rows=7,columns=7,fleet=5+4+3+3", "open,rows=9,columns=16,fleet=5+3",
        "hasbro,rows=7,columns=7,fleet=5+4+3+3", "open,rows=9,columns=11,fleet=8+7+6+3",
        "hasbro,touch=corners,fleet=8+6+6+2"}) {
    const Rules rules = Rules::parse(text);
    const auto strategy = makeDensityStrategy(rules);
    const auto check = [](const OpponentGrid& grid, const Area& /*called*/, GridPosition chosen) {
      const auto shots = grid.shots();
      const auto followed = std::find_if(shots.begin(), shots.end(), [&](const Shot& shot) {
        return grid.openHits().contains(shot.position);
      });
      const auto weightOf = [&](GridPosition cell) {
        return placementsOver(grid, cell, followed == shots.end() ? cell : followed->position);
      };
      int most = 0;
      for (const GridPosition cell : grid.unknown()) most = std::max(most, weightOf(cell));
      EXPECT_EQ(weightOf(chosen), most);
    };
    for (std::uint64_t seed = 0; seed < 8; ++seed) play(rules, *strategy, seed, 1, 0, check);
  }
}

TEST(Strategies, NeedNoMoreShotsThanTheirMarks) {
  const Registry registry = Registry::builtIn();
  const auto mean = [&](const char* name, const char* rules, std::int64_t games) {
    const Simulation simulation{Rules::parse(rules), registry.strategy(name), 1};
    return simulation.run(registry.placer("uniform"), games).tally.mean();
  };
  // The last of 17 cells among 100 is expected at 17 * 101 / 18.
  EXPECT_NEAR(mean("random", "classic", 2000), 17 * 101 / 18.0, 0.4);
  EXPECT_LT(mean("dfs", "classic", 1000), 65);
  EXPECT_LT(mean("parity", "classic", 1000), 55);
  EXPECT_LT(mean("dfs-density", "classic", 1000), 48);
  // The means of textbook placement counting.
  EXPECT_LT(mean("density", "classic", 30'000), 44.51);
  EXPECT_LT(mean("density", "hasbro", 10'000), mean("density", "classic", 10'000));
  EXPECT_LT(mean("density", "open", 3000), 62.34);
  EXPECT_LT(mean("density", "russian", 5000), 57.37);
  EXPECT_LT(mean("density", "german", 3000), 50.1);
}

class Stubborn final : public Strategy {
 public:
  explicit Stubborn(GridPosition cell) : cell_(cell) {}
  GridPosition chooseShot(const OpponentGrid& /*grid*/, const Area& /*called*/,
                          Random& /*random*/) override {
    return cell_;
  }

 private:
  GridPosition cell_;
};

TEST(Simulation, ReportsAnIllegalShotFromAnyThread) {
  Registry registry = Registry::builtIn();
  for (const GridPosition cell : {GridPosition('A', 1), GridPosition('Z', 1), GridPosition()}) {
    registry.addStrategy(
        {"stubborn", "", [=](const Rules&) { return std::make_unique<Stubborn>(cell); }});
    for (const char* rules : {"classic", "classic,turns=salvo"}) {
      const Simulation simulation{Rules::parse(rules), registry.strategy("stubborn"), 1,
                                  kit::onThreads(3)};
      EXPECT_THROW((void)simulation.run(registry.placer("uniform"), 100), IllegalMove);
    }
  }
  EXPECT_EQ(registry.strategies().size(), Registry::builtIn().strategies().size() + 1);
}

TEST(ShotTally, GivesTheTextbookFigures) {
  ShotTally tally;
  for (const int shots : {2, 4, 4, 4, 5, 5, 7, 9}) tally.add(shots);
  EXPECT_EQ(tally.games(), 8);
  EXPECT_DOUBLE_EQ(tally.mean(), 5);
  EXPECT_NEAR(tally.standardError(), 0.755929, 1e-6);
  for (const auto& [percent, shots] : {std::pair{0, 2}, {50, 4}, {51, 5}, {87, 7}, {100, 9}}) {
    EXPECT_EQ(tally.percentile(percent), shots);
  }
}

}  // namespace
}  // namespace battleship
