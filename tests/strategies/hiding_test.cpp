#include "battleship/strategies/adaptive/hiding.h"

#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <set>

#include "battleship/strategies/adaptive/bandit.h"
#include "battleship/strategies/adaptive/search_forecast.h"
#include "battleship/strategies/built_in.h"
#include "past_games.h"
#include "support/brute_force.h"

namespace battleship {
namespace {

using adaptive::Bandit;

TEST(Bandit, FindsTheBestArmAndLeavesItWhenItIsSpoilt) {
  Bandit bandit({0, 0, 0});
  Random random(1);
  for (const std::size_t best : {1U, 2U}) {
    int chosen = 0;
    for (int round = 0; round < 100; ++round) {
      const std::size_t arm = bandit.choose();
      chosen += arm == best ? 1 : 0;
      bandit.learn(arm, (arm == best ? 1 : arm == 0 ? 0 : -1) + 2 * random.unit() - 1);
    }
    EXPECT_GT(chosen, 75) << best;
  }
}

// The opponent pays just enough for an arm to look good lately, and then takes more back.
TEST(Bandit, BoundsItsRegretAgainstAnOpponentWhoBaitsIt) {
  constexpr double kWorst = -5;
  for (const int bait : {1, 2, 4, 8}) {
    Bandit bandit({0, 0});
    double total = 0;
    int tries = 0;
    for (int round = 0; round < 20'000; ++round) {
      const std::size_t arm = bandit.choose();
      const double reward = arm == 0 ? 0 : ++tries % (bait + 1) == 0 ? kWorst : 4.0 / bait;
      bandit.learn(arm, reward);
      total += reward;
      ASSERT_GE(total, kWorst - Bandit::kAllowance * std::sqrt(tries + 1)) << bait;
    }
    EXPECT_GT(tries, 1);
  }
}

TEST(Hiding, DrawsFleetsAsOftenAsTheirWeightsSay) {
  const Rules rules = Rules::parse("german,rows=3,columns=4,fleet=2+1");
  const adaptive::Spots spots(rules);
  adaptive::SpotValues weights(spots.size(), 1);
  weights[spots.indexOf(parseFleetLine("B1-B2")[0])] = 5;
  constexpr double kPacking = 0.05;
  const adaptive::Hiding hiding(spots, weights, kPacking);
  const double perCell = 1 / (1 + 16 * kPacking * std::pow(adaptive::crowding(rules), 2));
  const auto weightOf = [&](const Fleet& fleet) {
    const Area shown = (fleet[0].blockedArea() | fleet[1].blockedArea()) & rules.board();
    return weights[spots.indexOf(fleet[0])] * weights[spots.indexOf(fleet[1])] *
           std::pow(perCell, shown.count());
  };

  const auto layouts = test::allLayouts(rules);
  constexpr int kDraws = 3000;
  Random random(2);
  std::map<std::string, double> drawn;
  for (int draw = 0; draw < kDraws; ++draw)
    ++drawn[toString(hiding.redrawn(random.pick(layouts), random))];
  double total = 0;
  for (const Fleet& fleet : layouts) total += weightOf(fleet);
  for (const Fleet& fleet : layouts) {
    const double expected = kDraws * weightOf(fleet) / total;
    EXPECT_NEAR(drawn[toString(fleet)], expected, 4 * std::sqrt(expected) + 1) << toString(fleet);
    EXPECT_NEAR(hiding.ratio(fleet, layouts[0]), weightOf(fleet) / weightOf(layouts[0]), 1e-9);
  }
}

TEST(Hiding, ForeseesASearchThatTakesTurns) {
  const Rules rules = Rules::parse("classic");
  const adaptive::Spots spots(rules);
  const auto speedOf = [&](const adaptive::SearchForecast& forecast, const char* ship) {
    return forecast.model().speeds()[spots.indexOf(parseFleetLine(ship)[0])];
  };
  adaptive::SearchForecast forecast(spots, {spots, 0.98});
  for (int game = 0; game < 10; ++game) {
    const bool startsAtTop = game % 2 == 0;
    if (game >= 6) {
      EXPECT_EQ(speedOf(forecast, "A1-A2") > speedOf(forecast, "J1-J2"), startsAtTop);
    }
    std::vector<Shot> shots;
    shots.reserve(static_cast<std::size_t>(rules.cells()));
    for (int index = 0; index < rules.cells(); ++index)
      shots.push_back({rules.cellAt(startsAtTop ? index : rules.cells() - 1 - index)});
    forecast.learn({spots, shots});
  }
}

// This opponent sinks any fleet without a miss if it is as packed as few uniform fleets are.
TEST(Hiding, GivesUpAWayThatHasBeenFoundOutEvenInGamesThatItRecalls) {
  const Rules rules = Rules::parse("pigeon8");
  const auto isPacked = [&](const Fleet& fleet) {
    Area shown;
    for (const Ship& ship : fleet) shown |= rules.keptClearBy(ship);
    return (shown & rules.board()).count() < 52;
  };
  const auto placer = makeAdaptivePlacer(rules);
  const auto recaller = makeAdaptivePlacer(rules);
  const auto shooter = makeDensityStrategy(rules);
  Random random(8);
  int packed = 0;
  for (int game = 0; game < 8; ++game) {
    const Fleet fleet = placer->place(random);
    if (game == 0) {
      EXPECT_TRUE(isPacked(fleet));
    }
    PastGame played = gameAgainst(rules, fleet, *shooter, random).reversed();
    if (isPacked(fleet)) {
      ++packed;
      std::erase_if(played.taken, [](const Shot& shot) { return !shot.isHit(); });
    }
    placer->learn(played);
    recaller->learn(played);
  }
  EXPECT_LE(packed, 3);
  EXPECT_FALSE(isPacked(recaller->place(random)));
}

// A person's games are read from the logs before each visit, and the logs do not name the way.
TEST(Hiding, BlamesRecalledGamesOnTheWaysThatPlacedThem) {
  const Rules rules = Rules::parse("sploosh");
  const auto placer = makeAdaptivePlacer(rules);
  const auto recaller = makeAdaptivePlacer(rules);
  const auto uniform = makeUniformPlacer(rules);
  const auto shooter = makeDensityStrategy(rules);
  Random random(9);
  const auto placesUniformly = [&](Placer& which) {
    Random one(10);
    Random other(10);
    return which.place(one) == uniform->place(other);
  };
  for (int game = 0; game < 2; ++game) {
    ASSERT_FALSE(placesUniformly(*placer));
    PastGame played = gameAgainst(rules, placer->place(random), *shooter, random).reversed();
    std::erase_if(played.taken, [](const Shot& shot) { return !shot.isHit(); });
    placer->learn(played);
    recaller->learn(played);
  }
  EXPECT_TRUE(placesUniformly(*placer));
  EXPECT_TRUE(placesUniformly(*recaller));
}

TEST(Hiding, ASearchCountsOnlyHuntingShots) {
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

TEST(Hiding, HidesFromAShooterThatItHasWatchedAndNeverRepeats) {
  for (const auto& [preset, uniformShots] :
       {std::pair{"classic", 44.3 + 8}, std::pair{"german", 49.5 + 1}}) {
    const Rules rules = Rules::parse(preset);
    const auto placer = makeAdaptivePlacer(rules);
    const auto shooter = makeDensityStrategy(rules);
    Random random(3);
    std::set<std::string> fleets;
    double shots = 0;
    for (int game = 0; game < 16; ++game) {
      const Fleet fleet = placer->place(random);
      const PastGame played = gameAgainst(rules, fleet, *shooter, random);
      placer->learn(played.reversed());
      fleets.insert(toString(fleet));
      shots += static_cast<double>(played.fired.size());
    }
    EXPECT_GT(shots / 16, uniformShots) << preset;
    EXPECT_EQ(fleets.size(), 16U) << preset;
  }
}

}  // namespace
}  // namespace battleship
