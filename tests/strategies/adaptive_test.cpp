#include <gtest/gtest.h>

#include <functional>
#include <set>

#include "battleship/core/own_grid.h"
#include "battleship/strategies/adaptive/opponent_model.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/shoot_out.h"
#include "support/brute_force.h"

namespace battleship {
namespace {

using Habit = std::function<bool(const Fleet&)>;

/// A uniform fleet among those that have the habit.
Fleet fleetWith(const Habit& habit, const Rules& rules, Random& random) {
  const auto placer = makeUniformPlacer(rules);
  for (;;) {
    if (const Fleet fleet = placer->place(random); habit(fleet)) return fleet;
  }
}

Habit mostShips(const std::function<bool(const Ship&)>& suits) {
  return [=](const Fleet& fleet) { return std::count_if(fleet.begin(), fleet.end(), suits) >= 4; };
}

bool anyFleet(const Fleet& /*fleet*/) { return true; }
bool isAlongEdge(const Ship& ship) {
  return (ship.direction() == Direction::Across ? ship.bow().rowIndex()
                                                : ship.bow().columnIndex()) %
             9 ==
         0;
}
bool isInTopHalf(const Ship& ship) { return ship.stern().rowIndex() < 5; }
bool isInBottomHalf(const Ship& ship) { return ship.bow().rowIndex() >= 5; }

PastGame gameAgainst(const Rules& rules, const Fleet& fleet, Strategy& strategy, Random& random) {
  OwnGrid target(rules, fleet);
  OpponentGrid grid(rules);
  strategy.newGame(random);
  while (target.shipsAfloat() > 0)
    grid.shotResult(target.takeBlow(strategy.chooseShot(grid, {}, random)));
  return {.won = true, .opponentFleet = fleet, .fired = {grid.shots().begin(), grid.shots().end()}};
}

class AdaptiveOnClassic : public testing::Test {
 protected:
  void showFleets(const Habit& habit, int games) {
    for (int game = 0; game < games; ++game)
      adaptive->learn({.opponentFleet = fleetWith(habit, rules, random)});
  }

  /// The mean shots that it saves on `density`, which is within a shot of `expert`.
  double gainOn(const Habit& habit) {
    constexpr int kFleets = 40;
    int saved = 0;
    for (int game = 0; game < kFleets; ++game) {
      const Fleet fleet = fleetWith(habit, rules, random);
      saved += shotsToSink(rules, fleet, *density, random) -
               shotsToSink(rules, fleet, *adaptive, random);
    }
    return static_cast<double>(saved) / kFleets;
  }

  const Rules rules = Rules::parse("classic");
  std::unique_ptr<Strategy> adaptive = makeAdaptiveStrategy(rules);
  std::unique_ptr<Strategy> density = makeDensityStrategy(rules);
  Random random{1};
};

TEST_F(AdaptiveOnClassic, LearnsAHabit) {
  showFleets(mostShips(isAlongEdge), 10);
  EXPECT_GT(gainOn(mostShips(isAlongEdge)), 8);
}

TEST_F(AdaptiveOnClassic, SeesAHabitWithinItsFirstGame) {
  EXPECT_GT(gainOn(mostShips(isAlongEdge)), 3);
}

TEST_F(AdaptiveOnClassic, FollowsAChangeOfHabit) {
  showFleets(mostShips(isInTopHalf), 60);
  showFleets(mostShips(isInBottomHalf), 8);
  EXPECT_GT(gainOn(mostShips(isInBottomHalf)), 3);
}

TEST_F(AdaptiveOnClassic, KnowsAnOldFleetAgainEvenMirrored) {
  const Fleet fleet = fleetWith(anyFleet, rules, random);
  std::vector<std::size_t> shots;
  for (const int symmetry : {0, 0, 0, 1, 2, 3, 4}) {
    Fleet image;
    for (const Ship& ship : fleet) image.add(odds::Symmetry(rules, symmetry)(ship));
    const PastGame game = gameAgainst(rules, image, *adaptive, random);
    adaptive->learn(game);
    shots.push_back(game.fired.size());
  }
  EXPECT_EQ(shots[2], 17U);
  EXPECT_LE(shots.back(), 25U);
}

TEST_F(AdaptiveOnClassic, VariesItsSearchBeyondTheSymmetriesOfTheBoard) {
  const Fleet fleet = fleetWith(anyFleet, rules, random);
  std::set<std::string> openings;
  for (int game = 0; game < 30; ++game) {
    const auto fired = gameAgainst(rules, fleet, *adaptive, random).fired;
    openings.insert(toString(fired[0]) + toString(fired[1]) + toString(fired[2]));
  }
  EXPECT_GT(openings.size(), 16U);
}

std::vector<std::string> noticedIn(const Habit& habit, const char* preset, int games) {
  const Rules rules = Rules::parse(preset);
  adaptive::OpponentModel model(rules);
  Random random(2);
  for (int game = 0; game < games; ++game)
    model.learn({.opponentFleet = fleetWith(habit, rules, random)});
  return model.noticed();
}

TEST(Adaptive, TellsTheHabitsThatThereAreAndNoOthers) {
  using Sentences = std::vector<std::string>;
  const auto isApart = [](const Fleet& fleet) {
    return !whyIllegal(Rules::parse("classic,touch=no"), fleet);
  };
  EXPECT_EQ(noticedIn(isApart, "classic", 12), Sentences{"You tend to keep your ships apart."});
  EXPECT_EQ(noticedIn(mostShips(isAlongEdge), "classic", 5),
            Sentences{"You tend to lay your ships along the edge."});
  for (const char* preset : {"classic", "open", "german", "russian"}) {
    EXPECT_EQ(noticedIn(anyFleet, preset, 80), Sentences{}) << preset;
  }
}

TEST(Adaptive, ABiasIsTheRatioOfChoiceToChance) {
  adaptive::TraitBias bias(0.1);
  for (int game = 0; game < 100; ++game) {
    for (const std::size_t category : {0U, 0U, 0U, 1U}) bias.observe(category, {0.25, 0.75});
    bias.endGame();
  }
  EXPECT_NEAR(bias[0], 3, 0.15);
  EXPECT_NEAR(bias[1], 1.0 / 3, 0.03);
  EXPECT_GT(bias.chanceOfHabit(), 0.98);
}

TEST(Adaptive, ASearchCountsOnlyHuntingShots) {
  const adaptive::Spots spots(Rules::parse("classic,rows=4,columns=4,fleet=3+2"));
  const auto at = [&](const char* ship) { return spots.indexOf(parseFleetLine(ship)[0]); };
  const std::vector<Shot> shots{
      {GridPosition("A1")}, {GridPosition("C3"), Shot::Impact::HIT}, {GridPosition("C4")}};
  const adaptive::Search search(spots, shots);
  EXPECT_EQ(search.found[at("A1-A2")], 1);
  EXPECT_DOUBLE_EQ(search.expected[at("A1-A2")], 2.0 / 16);
  EXPECT_EQ(search.found[at("B4-D4")], 0);
  EXPECT_DOUBLE_EQ(search.expected[at("B4-D4")], 3.0 / 16 + 3.0 / 15);
}

TEST(Adaptive, HidesFromAShooterThatItHasWatchedAndNeverRepeats) {
  for (const auto& [preset, uniformShots] :
       {std::pair{"classic", 44.3 + 8}, std::pair{"german", 49.5 + 1}}) {
    const Rules rules = Rules::parse(preset);
    const auto placer = makeAdaptivePlacer(rules);
    const auto shooter = makeDensityStrategy(rules);
    Random random(3);
    std::set<std::string> fleets;
    double shots = 0;
    for (int game = 0; game < 50; ++game) {
      const Fleet fleet = placer->place(random);
      const PastGame played = gameAgainst(rules, fleet, *shooter, random);
      placer->learn(played.reversed());
      fleets.insert(toString(fleet));
      shots += static_cast<double>(played.fired.size());
    }
    EXPECT_GT(shots / 50, uniformShots) << preset;
    EXPECT_EQ(fleets.size(), 50U) << preset;
  }
}

TEST(Adaptive, PlaysItselfLegallyUnderAnyRules) {
  Random random(4);
  for (int trial = 0; trial < 25; ++trial) {
    const Rules rules =
        trial % 2 == 0 ? test::randomSmallRules(random) : test::randomNewerRules(random);
    // Expert solves the smallest boards outright, which is slow.
    if (rules.cells() <= 16 || test::allLayouts(rules).empty()) continue;
    const auto placer = makeAdaptivePlacer(rules);
    const auto strategy = makeAdaptiveStrategy(rules);
    for (int game = 0; game < 4; ++game) {
      const Fleet fleet = placer->place(random);
      ASSERT_EQ(whyIllegal(rules, fleet), std::nullopt) << toString(rules);
      const PastGame played = gameAgainst(rules, fleet, *strategy, random);
      strategy->learn(played);
      placer->learn(played.reversed());
    }
  }
}

TEST(Adaptive, TakesAnswersThatNoFleetGives) {
  Random random(5);
  for (const char* text :
       {"classic,rows=6,columns=6", "hasbro,rows=6,columns=6", "russian,announce=plain"}) {
    const Rules rules = Rules::parse(text);
    const auto strategy = makeAdaptiveStrategy(rules);
    const auto placer = makeAdaptivePlacer(rules);
    for (int game = 0; game < 6; ++game) {
      OpponentGrid grid(rules);
      strategy->newGame(random);
      while (grid.shipsAfloat() > 0 && !grid.unshot().empty()) {
        const GridPosition cell = strategy->chooseShot(grid, {}, random);
        ASSERT_TRUE(grid.unshot().contains(cell));
        grid.shotResult(test::randomAnswer(rules, cell, random));
      }
      const PastGame played{.opponentFleet = placer->place(random),
                            .fired = {grid.shots().begin(), grid.shots().end()}};
      strategy->learn(played);
      placer->learn(played.reversed());
    }
  }
}

}  // namespace
}  // namespace battleship
