#include "battleship/strategies/expert/expert.h"

#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "battleship/core/layout_search.h"
#include "battleship/core/own_grid.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/expert/endgame.h"
#include "battleship/strategies/odds.h"
#include "support/brute_force.h"

namespace battleship::expert {
namespace {

/// Plays a game in salvos of `salvo` cells, and returns the shots.
std::vector<Shot> play(Strategy& strategy, const Rules& rules, const Fleet& fleet,
                       std::uint64_t seed, int salvo = 1) {
  Random random(seed);
  strategy.newGame(random);
  OwnGrid target(rules, fleet);
  OpponentGrid grid(rules);
  while (grid.shipsAfloat() > 0) {
    Area called;
    for (int left = std::min(salvo, grid.unshot().count()); left > 0; --left) {
      const GridPosition cell = strategy.chooseShot(grid, called, random);
      EXPECT_TRUE((grid.unshot() - called).contains(cell));
      called.insert(cell);
    }
    for (const GridPosition cell : called) {
      if (grid.shipsAfloat() > 0) grid.shotResult(target.takeBlow(cell));
    }
  }
  return {grid.shots().begin(), grid.shots().end()};
}

Fleet anyFleet(const Rules& rules, std::uint64_t seed) {
  Random random(seed);
  return makeUniformPlacer(rules)->place(random);
}

std::int64_t totalShots(const Rules& rules, Endgame& endgame, std::int64_t misses) {
  return misses + std::ssize(endgame.layouts()) * rules.fleet.cells();
}

// The totals are mayflower's. The strategy itself must reach them, game by game.
TEST(Expert, PlaysTinyBoardsOptimally) {
  for (const auto& [keys, total] : std::initializer_list<std::pair<std::string, std::size_t>>{
           {"rows=3,columns=3,fleet=2", 54},
           {"rows=4,columns=4,fleet=3", 90},
           {"rows=4,columns=4,fleet=2+2", 1942},
           {"rows=4,columns=4,fleet=3+2", 2311}}) {
    const Rules rules = Rules::parse("classic," + keys);
    const auto strategy = makeExpertStrategy(rules);
    std::size_t shots = 0;
    for (const Fleet& fleet : test::allLayouts(rules)) {
      shots += play(*strategy, rules, fleet, shots).size();
    }
    EXPECT_EQ(shots, total) << keys;
  }
}

TEST(Endgame, PlayingTheLikeliestCellTakesThePublishedTotal) {
  const Rules rules = Rules::parse("classic,rows=4,columns=4,fleet=3+2");
  Endgame endgame = Endgame::of(odds::puzzleOf(OpponentGrid(rules)), 264).value();
  const std::size_t first = likeliestCell(countHits(endgame.layouts(), 0));
  EXPECT_EQ(totalShots(rules, endgame, playOut(endgame, first)), 2352);
  EXPECT_FALSE(solve(endgame, 10'000, rules.board())) << "it must give up when out of work";
  EXPECT_FALSE(Endgame::of(odds::puzzleOf(OpponentGrid(rules)), 263));
}

/// The fewest shots, over all of `layouts`, by trying every cell after every history.
std::int64_t fewestShots(const Rules& rules, const std::vector<Fleet>& layouts,
                         const std::vector<GridPosition>& fired) {
  Area shot;
  Area worthTrying;
  for (const GridPosition cell : fired) shot.insert(cell);
  for (const Fleet& fleet : layouts) worthTrying |= occupiedArea(fleet) - shot;
  if (layouts.size() == 1 || worthTrying.empty()) return worthTrying.count();
  std::int64_t fewest = 1'000'000;
  for (const GridPosition cell : worthTrying) {
    std::vector<GridPosition> next = fired;
    next.push_back(cell);
    std::map<std::string, std::vector<Fleet>> byAnswer;
    for (const Fleet& fleet : layouts) {
      byAnswer[answerText(test::answersOf(rules, fleet, next).back())].push_back(fleet);
    }
    std::int64_t shots = std::ssize(layouts);
    for (const auto& [answer, group] : byAnswer) shots += fewestShots(rules, group, next);
    fewest = std::min(fewest, shots);
  }
  return fewest;
}

TEST(Endgame, TheSolverEqualsBruteForce) {
  for (const char* text :
       {"classic,rows=2,columns=3,fleet=2+1", "russian,rows=1,columns=7,fleet=2+1",
        "classic,rows=2,columns=3,fleet=2+1,announce=plain",
        "classic,rows=1,columns=7,fleet=3+2,announce=plain", "hasbro,rows=2,columns=3,fleet=2+2",
        "hasbro,rows=1,columns=6,fleet=3+2", "hasbro,rows=1,columns=5,fleet=2+1+1",
        "classic,rows=2,columns=3,fleet=2+1,touch=corners"}) {
    const Rules rules = Rules::parse(text);
    Endgame endgame = Endgame::of(odds::puzzleOf(OpponentGrid(rules)), 100).value();
    const std::vector<Fleet> layouts = test::allLayouts(rules);
    // Brute force tells named ships of one length apart, and the endgame need not.
    const std::int64_t orders = std::ssize(layouts) / std::ssize(endgame.layouts());
    const std::int64_t misses = solve(endgame, 1'000'000, rules.board()).value().misses;
    EXPECT_EQ(totalShots(rules, endgame, misses) * orders, fewestShots(rules, layouts, {})) << text;
  }
}

TEST(MeanField, StaysCloseToTheExactOdds) {
  for (const auto& [text, tolerance] :
       std::initializer_list<std::pair<const char*, double>>{{"classic", 0.01},
                                                             {"classic,touch=no", 0.02},
                                                             {"russian", 0.03},
                                                             {"hasbro", 0.01},
                                                             {"classic,touch=corners", 0.02},
                                                             {"classic,fleet=8+6+3+2", 0.02}}) {
    const Rules rules = Rules::parse(text);
    OpponentGrid grid(rules);
    MeanField field(rules);
    ShipMap map{PlaneShape(rules)};
    Features features(rules);
    double gaps = 0;
    int positions = 0;
    for (const Shot& shot : play(*makeExpertStrategy(rules), rules, anyFleet(rules, 1), 1)) {
      ASSERT_TRUE(field.estimate(odds::puzzleOf(grid), 4, map));
      if (grid.shots().size() % 8 == 7) {
        features.measure(map, grid.hits());
        const Odds odds = computeOdds(grid, Effort::Thorough);
        double gap = 0;
        for (const GridPosition cell : grid.unshot()) {
          gap = std::max(gap, std::abs(features.chance()[map.shape.index(cell)] - odds.at(cell)));
        }
        gaps += gap;
        ++positions;
      }
      grid.shotResult(shot);
    }
    EXPECT_LT(gaps / positions, tolerance) << text;
  }
}

TEST(VertexCover, FindsTheCellsOfEverySmallestCover) {
  const Rules rules = Rules::parse("classic,rows=3,columns=4,fleet=2");
  const PlaneShape shape(rules);
  VertexCover cover(shape);
  Random random(5);
  for (int trial = 0; trial < 40; ++trial) {
    PlanePair bows(shape);
    std::vector<unsigned> edges;
    for (const Fleet& fleet : test::allLayouts(rules)) {
      if (random.below(3) == 0) continue;
      bows[fleet[0].direction()][shape.index(fleet[0].bow())] = 1;
      edges.push_back(1U << rules.indexOf(fleet[0].bow()) | 1U << rules.indexOf(fleet[0].stern()));
    }
    std::map<int, unsigned> cellsBySize;
    for (unsigned cells = 0; cells < 1U << 12; ++cells) {
      if (std::all_of(edges.begin(), edges.end(), [&](unsigned edge) { return edge & cells; })) {
        cellsBySize[std::popcount(cells)] |= cells;
      }
    }
    Plane members(shape);
    EXPECT_EQ(cover.find(bows, members), cellsBySize.begin()->first);
    for (const GridPosition cell : rules.board()) {
      EXPECT_EQ(members[shape.index(cell)], cellsBySize.begin()->second >> rules.indexOf(cell) & 1);
    }
  }
}

// A change to these is a change of play: measure its strength again, and update the manual.
TEST(Expert, FiresTheSameShotsOnEveryMachine) {
  for (const auto& [text, signature] : std::initializer_list<std::pair<const char*, std::uint64_t>>{
           {"classic", 0xf4382b26dd9939aeU},
           {"open", 0x84e52dd935ae3e19U},
           {"german", 0xc77baf46a479090U},
           {"russian", 0x8d05d2b497dc0a52U}}) {
    const Rules rules = Rules::parse(text);
    const auto strategy = makeExpertStrategy(rules);
    std::uint64_t hash = 0;
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      Random random(seed);
      const Fleet fleet = findLayout(OpponentGrid(rules), kRulesBudget, &random).fleet;
      const std::vector<Shot> shots = play(*strategy, rules, fleet, seed);
      EXPECT_EQ(shots, play(*makeExpertStrategy(rules), rules, fleet, seed)) << "it kept state";
      for (const Shot& shot : shots) {
        hash = Random::derive(hash, rules.indexOf(shot.position));
      }
    }
    EXPECT_EQ(hash, signature) << text;
  }
}

TEST(Expert, SinksFleetsUnderHardRulesAndInSalvos) {
  for (const char* text :
       {"german,rows=10,columns=7", "open,rows=5,columns=6,announce=plain",
        "russian,rows=26,columns=2", "hasbro,turns=salvo", "russian,touch=corners,announce=name",
        "rows=12,columns=12,fleet=8+8+7+6+2+1",
        "open,rows=26,columns=26,fleet=5+5+5+5+5+5+4+4+4+4+4+3+3+3+3+3+2+2+2+2+2+1+1+1+1+1"}) {
    const Rules rules = Rules::parse(text);
    const Fleet fleet = findLayout(OpponentGrid(rules), kRulesBudget).fleet;
    const auto strategy = makeExpertStrategy(rules);
    const int salvo = rules.cells() > 100 ? 1 : rules.fleet.ships();
    EXPECT_LE(std::ssize(play(*strategy, rules, fleet, 1, salvo)), rules.cells()) << text;
  }
}

TEST(Expert, KeepsFiringAtNewCellsAfterImpossibleAnswers) {
  Random random(6);
  for (const char* text : {"classic,rows=7,columns=7", "russian,rows=8,columns=8,announce=plain",
                           "hasbro,rows=7,columns=7,touch=corners,fleet=7+3+3"}) {
    const Rules rules = Rules::parse(text);
    const auto strategy = makeExpertStrategy(rules);
    for (int game = 0; game < 4; ++game) {
      strategy->newGame(random);
      OpponentGrid grid(rules);
      while (grid.shipsAfloat() > 0 && !grid.unshot().empty()) {
        const GridPosition cell = strategy->chooseShot(grid, {}, random);
        ASSERT_TRUE(grid.unshot().contains(cell));
        Shot shot{cell, static_cast<Shot::Impact>(random.below(game % 3 + 1))};
        if (rules.namesHits()) shot.ship = static_cast<std::uint8_t>(random.below(5));
        grid.shotResult(shot);
      }
    }
  }
}

}  // namespace
}  // namespace battleship::expert
