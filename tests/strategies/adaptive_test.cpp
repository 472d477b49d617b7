#include <gtest/gtest.h>

#include <functional>
#include <set>

#include "battleship/core/own_grid.h"
#include "battleship/strategies/adaptive/opponent_model.h"
#include "battleship/strategies/adaptive/uniform_odds.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/shoot_out.h"
#include "past_games.h"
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

TEST_F(AdaptiveOnClassic, ShootsInAFirstGameThatWasNotAnnounced) {
  EXPECT_TRUE(rules.contains(adaptive->chooseShot(OpponentGrid(rules), {}, random)));
}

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

TEST_F(AdaptiveOnClassic, FollowsHabitsThatTakeTurns) {
  for (int round = 0; round < 8; ++round) {
    showFleets(mostShips(isInTopHalf), 1);
    showFleets(mostShips(isInBottomHalf), 1);
  }
  // The first shot tells, since nothing in this game has yet shown which habit is due.
  const auto openingsAtTop = [&] {
    int atTop = 0;
    for (int game = 0; game < 20; ++game) {
      adaptive->newGame(random);
      atTop += adaptive->chooseShot(OpponentGrid(rules), {}, random).rowIndex() < 5 ? 1 : 0;
    }
    return atTop;
  };
  EXPECT_GE(openingsAtTop(), 15);
  showFleets(mostShips(isInTopHalf), 1);
  EXPECT_LE(openingsAtTop(), 5);
  // A game whose fleet was never shown takes its turn too.
  adaptive->learn({});
  EXPECT_GE(openingsAtTop(), 15);
}

TEST_F(AdaptiveOnClassic, DoesNotLeaveACornerOrALaneToTheEnd) {
  const auto quick = makeQuickAdaptiveStrategy(rules);
  for (const char* line : {"E1-E5 F10-I10 J6-J8 A1-A3 J9-J10", "C10-G10 D8-G8 A3-A5 D5-F5 D9-E9"}) {
    constexpr int kGames = 40;
    double shots = 0;
    for (int game = 0; game < kGames; ++game)
      shots += shotsToSink(rules, parseFleetLine(line), *quick, random);
    EXPECT_LT(shots / kGames, 51) << line;
  }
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

TEST(Adaptive, LearnsThatShipsArePacked) {
  const Rules rules = Rules::parse("classic,touch=no");
  const auto isPacked = [&](const Fleet& fleet) {
    const Fleet ships = canonical(fleet);
    return (ships[0].blockedArea() & ships[1].blockedArea()).count() >= 5;
  };
  adaptive::OpponentModel model(rules);
  Random random(6);
  for (int game = 0; game < 30; ++game)
    model.learn({.opponentFleet = fleetWith(isPacked, rules, random)});

  OpponentGrid grid(rules);
  const Fleet carrier = parseFleetLine("E3-E7");
  OwnGrid target(rules, carrier);
  for (const GridPosition cell : carrier[0].occupiedArea()) grid.shotResult(target.takeBlow(cell));
  const adaptive::Spots& spots = model.spots();
  const adaptive::SpotValues odds = adaptive::uniformOdds(spots, carrier);
  model.newGame();
  const adaptive::SpotValues chances = model.correct(grid, odds);
  double before = 0;
  double after = 0;
  for (auto [spot, end] = spots.ofLength(4); spot < end; ++spot) {
    if (!isPacked({carrier[0], spots[spot]})) continue;
    before += odds[spot];
    after += chances[spot];
  }
  EXPECT_LT(before, 0.25);
  EXPECT_GT(after, 0.6);
}

TEST(Adaptive, OddsBesideKnownShipsAreThoseOfBruteForce) {
  const Rules rules = Rules::parse("german,rows=5,columns=5,fleet=3+2+2");
  const adaptive::Spots spots(rules);
  const Ship known = parseFleetLine("B1-B3")[0];
  adaptive::SpotValues counts(spots.size());
  double layouts = 0;
  for (const Fleet& fleet : test::allLayouts(rules)) {
    if (std::find(fleet.begin(), fleet.end(), known) == fleet.end()) continue;
    ++layouts;
    for (const Ship& ship : fleet) counts[spots.indexOf(ship)] += ship != known ? 1 : 0;
  }
  const adaptive::SpotValues odds = adaptive::uniformOdds(spots, {known});
  for (std::size_t spot = 0; spot < spots.size(); ++spot)
    EXPECT_NEAR(odds[spot], counts[spot] / layouts, 1e-4) << toString(spots[spot]);
}

TEST(Adaptive, RelationsCountTheCellsThatShipsShare) {
  const Rules rules = Rules::parse("german");
  const auto placer = makeUniformPlacer(rules);
  Random random(7);
  for (int trial = 0; trial < 200; ++trial) {
    const Fleet fleet = placer->place(random);
    const int shared = (fleet[0].blockedArea() & fleet[1].blockedArea()).count();
    // `blockedArea` is cut off at the top and on the left, which relations ignore.
    if (fleet[0].bow().rowIndex() == 0 || fleet[0].bow().columnIndex() == 0) continue;
    const auto relations = adaptive::relationsOf(rules, fleet[0], {.ships = {fleet[1]}});
    EXPECT_EQ(relations[adaptive::kPacking], 1 + (shared + 1) / 2) << toString(fleet);
    EXPECT_EQ(relations[adaptive::kDistance] == 1, shared > 0) << toString(fleet);
  }
}

TEST(Adaptive, ABiasIsTheRatioOfChoiceToChance) {
  adaptive::TraitBias bias(0.1);
  for (int game = 0; game < 100; ++game) {
    for (const std::size_t category : {0U, 0U, 0U, 1U}) bias.observe(category, {0.25, 0.75});
    bias.endGame();
  }
  EXPECT_NEAR(bias[0] / bias[1], 9, 0.8);
  EXPECT_GT(bias.chanceOfHabit(), 0.98);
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
