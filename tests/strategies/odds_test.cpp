#include "battleship/strategies/odds.h"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <numeric>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/own_grid.h"
#include "battleship/core/wording.h"
#include "battleship/notation/shot_list.h"
#include "battleship/strategies/odds/methods.h"
#include "battleship/strategies/odds/shot_list_odds.h"
#include "support/brute_force.h"

namespace battleship {
namespace {

constexpr std::int64_t kPlenty = 10'000'000'000;

OpponentGrid gridAfter(const Rules& rules, std::span<const Shot> shots = {}) {
  OpponentGrid grid(rules);
  for (const Shot& shot : shots) grid.shotResult(shot);
  return grid;
}

Odds emptyBoard(std::string_view rules, Effort effort = Effort::Thorough) {
  return computeOdds(gridAfter(Rules::parse(rules)), effort);
}

double layoutsOver(const Odds& odds, std::string_view cell) {
  return odds.at(GridPosition(cell)) * std::stod(odds.layouts);
}

/// A position after some shots at random at some fleet.
OpponentGrid randomPosition(const Rules& rules, std::size_t shots, Random& random) {
  const Fleet fleet = findLayout(OpponentGrid(rules), kRulesBudget, &random).fleet;
  const auto cells = test::shuffledCells(rules, random);
  return gridAfter(rules, test::answersOf(rules, fleet, std::span(cells).first(shots)));
}

double largestGap(const std::vector<double>& left, const std::vector<double>& right) {
  double gap = 0;
  for (std::size_t index = 0; index < left.size(); ++index) {
    gap = std::max(gap, std::abs(left[index] - right.at(index)));
  }
  return gap;
}

// The published counts are those of mayflower, Broadside and battleship-combinatorics.
TEST(Odds, ReproducesPublishedCounts) {
  for (const auto& [rules, layouts] : std::initializer_list<std::pair<const char*, const char*>>{
           {"classic,rows=6,columns=6", "3343568"},
           {"classic,rows=7,columns=7", "62378548"},
           {"classic,rows=8,columns=8", "571126760"},
           {"classic,touch=no", "1925751392"},
           {"german,rows=9,columns=9", "14057667720"},
           {"german,rows=10,columns=7", "13662566"},
           {"german,rows=7,columns=10", "13662566"},
           {"russian", "1855545978831780"},
           {"pigeon8", "382820608"},
           {"pigeon9", "213723152"},
           {"sploosh", "604584"},
           {"classic,rows=4,columns=4,fleet=3+2", "264"},
           {"classic,rows=5,columns=5,fleet=3+2+2", "12798"},
           {"classic,rows=6,columns=6,fleet=3+3+2", "40324"}}) {
    EXPECT_EQ(emptyBoard(rules).layouts, layouts) << rules;
  }
  EXPECT_THROW((void)emptyBoard("german,rows=7,columns=7"), InputError);
}

TEST(Odds, ReproducesTheCellsOfClassicAndGerman) {
  const Odds classic = emptyBoard("classic");
  EXPECT_EQ(classic.layouts, "15046987768");
  EXPECT_NEAR(layoutsOver(classic, "A1"), 1'203'741'932, 0.01);
  EXPECT_NEAR(layoutsOver(classic, "B2"), 2'146'161'986, 0.01);
  EXPECT_NEAR(layoutsOver(classic, "E5"), 3'214'027'020, 0.01);
  EXPECT_EQ(classic.best, GridPosition("E5"));

  const Odds german = emptyBoard("german");
  EXPECT_EQ(german.layouts, "26509655816984");
  EXPECT_NEAR(layoutsOver(german, "A1"), 10'268'978'259'164, 0.49);
  EXPECT_NEAR(layoutsOver(german, "B2"), 4'144'335'722'666, 0.49);
  EXPECT_NEAR(layoutsOver(german, "E5"), 7'184'777'867'358, 0.49);
}

TEST(Odds, AreExactForAHintOnTheDefaultRules) {
  // No first shot leaves more to count than a miss in a corner that breaks every symmetry.
  const std::vector shots{Shot{GridPosition("J9")}};
  EXPECT_TRUE(computeOdds(gridAfter(Rules(), shots), Effort::Quick).exact);
}

TEST(Odds, AgreeWithClosedFormsForSeveralLengths) {
  // On one row, 13 ships and 5 free cells stand in 18! / (5! 8! 3! 2!) orders.
  EXPECT_EQ(emptyBoard("classic,rows=1,columns=25,fleet=3+3+2+2+2+1+1+1+1+1+1+1+1").layouts,
            "110270160");
  // A two has 760 places on 20x20, and leaves 398 cells for the ones: 760 (398 choose 9).
  EXPECT_EQ(emptyBoard("classic,rows=20,columns=20,fleet=2+1+1+1+1+1+1+1+1+1").layouts,
            "479107118334288844400");
}

TEST(Odds, CountsBeyond128Bits) {
  Rules rules{.rows = 26, .columns = 26, .fleet = {}, .touch = Touch::Yes};
  for (int ship = 0; ship < 26; ++ship) rules.fleet.add(1);
  const Odds odds = computeOdds(OpponentGrid(rules), Effort::Quick);
  EXPECT_EQ(odds.layouts, "57746226578042013138408988185727715132037050952");  // 676 choose 26
  EXPECT_NEAR(odds.at(GridPosition("Z26")), 1.0 / 26, 1e-12);
}

TEST(Odds, CountsDominoTilings) {
  // Kasteleyn's number for 6x8.
  Rules rules{.rows = 6, .columns = 8, .fleet = {}, .touch = Touch::Yes};
  for (int ship = 0; ship < 24; ++ship) rules.fleet.add(2);
  EXPECT_EQ(computeOdds(OpponentGrid(rules), Effort::Quick).layouts, "167089");
}

void expectEveryMethodGives(const OpponentGrid& grid, const std::vector<Fleet>& fitting) {
  const odds::Puzzle puzzle = odds::puzzleOf(grid);
  if (fitting.empty()) {
    EXPECT_THROW((void)computeOdds(grid, Effort::Quick), InputError);
    if (!puzzle.isRefuted) {
      EXPECT_EQ(countBySweep(puzzle, kPlenty)->layouts, "0");
    }
    return;
  }
  std::vector<double> cells(static_cast<std::size_t>(grid.rules().cells()));
  for (const Fleet& fleet : fitting) {
    for (const GridPosition cell : occupiedArea(fleet)) {
      cells[grid.rules().indexOf(cell)] += 1 / static_cast<double>(fitting.size());
    }
  }
  const Odds odds = computeOdds(grid, Effort::Quick);
  EXPECT_EQ(odds.layouts, std::to_string(fitting.size()));
  EXPECT_LT(largestGap(odds.cells, cells), 1e-9);
  for (const GridPosition cell : grid.unshot()) EXPECT_LE(odds.at(cell), odds.at(odds.best) + 1e-9);

  const auto swept = countBySweep(puzzle, kPlenty);
  const auto enumerated = countByEnumeration(odds::SpotTable(puzzle), kPlenty);
  EXPECT_EQ(swept->layouts, enumerated->layouts);
  if (!grid.rules().namesHits()) {
    EXPECT_EQ(swept->layouts, odds.layouts);
  }
  EXPECT_LT(
      largestGap(cellChances(puzzle, swept->chances), cellChances(puzzle, enumerated->chances)),
      1e-9);
}

TEST(Odds, EqualBruteForceUnderEveryRuleWithTrueAndFalseAnswers) {
  Random random(1);
  int impossible = 0;
  for (int trial = 0; trial < 300; ++trial) {
    Rules rules = test::randomSmallRules(random);
    if (rules.cells() <= 12) rules.fleet.add(1 + random.below(5));
    const auto layouts = test::allLayouts(rules);
    if (layouts.empty() || layouts.size() > 4000) continue;
    const auto cells = test::shuffledCells(rules, random);
    auto shots = test::answersOf(rules, layouts[random.below(layouts.size())], cells);
    for (int position = 0; position < 4; ++position) {
      shots.resize(shots.size() - random.below(shots.size() / 2 + 1));
      std::vector<Shot> told = shots;
      if (Shot& lie = told[random.below(told.size())]; position % 2 == 1) {
        lie = {lie.position,
               lie.impact == Shot::Impact::HIT ? Shot::Impact::NONE : Shot::Impact::HIT};
      }
      SCOPED_TRACE(toString(rules) + ", trial " + std::to_string(trial));
      const auto fitting = test::layoutsGiving(rules, layouts, told);
      impossible += fitting.empty() ? 1 : 0;
      expectEveryMethodGives(gridAfter(rules, told), fitting);
    }
  }
  EXPECT_GT(impossible, 50);
}

TEST(Odds, EqualBruteForceUnderTheNewerRules) {
  Random random(5);
  int impossible = 0;
  for (int trial = 0; trial < 400 && !HasFailure(); ++trial) {
    Rules rules = test::randomNewerRules(random);
    if (rules.cells() <= 12) rules.fleet.add(1 + random.below(3));
    const auto layouts = test::allLayouts(rules);
    if (layouts.empty() || layouts.size() > 3000) continue;
    const auto cells = test::shuffledCells(rules, random);
    auto shots = test::answersOf(rules, layouts[random.below(layouts.size())], cells);
    for (int position = 0; position < 6; ++position) {
      shots.resize(shots.size() - random.below(shots.size() / 2 + 1));
      std::vector<Shot> told = shots;
      Shot& changed = told[random.below(told.size())];
      if (position % 3 == 1) changed = test::randomAnswer(rules, changed.position, random);
      for (Shot& shot : told) {
        if (position % 3 == 2 && random.below(2) == 0) shot.ship = 0;
      }
      const auto sinkings = std::count_if(told.begin(), told.end(), std::mem_fn(&Shot::isSinking));
      if (sinkings > rules.fleet.ships()) continue;
      SCOPED_TRACE(toString(rules) + ", trial " + std::to_string(trial));
      const auto fitting = test::layoutsGiving(rules, layouts, told);
      impossible += fitting.empty() ? 1 : 0;
      expectEveryMethodGives(gridAfter(rules, told), fitting);
    }
  }
  EXPECT_GT(impossible, 50);
}

TEST(Odds, CountNamedShipsAsDistinct) {
  EXPECT_EQ(emptyBoard("hasbro").layouts, "30093975536");  // Twice that of classic.
  std::string text = "hasbro,rows=1,columns=26,fleet=1";
  for (int ship = 1; ship < 26; ++ship) text += "+1";
  EXPECT_EQ(emptyBoard(text).layouts, "403291461126605635584000000");  // 26!
}

TEST(Odds, SweepAndEnumerationAgreeOnLargerBoards) {
  Random random(2);
  for (const char* text :
       {"classic,rows=7,columns=7,announce=plain", "classic,touch=no,columns=7",
        "open,rows=6,columns=6,fleet=3+3+2+2+2+1,announce=plain",
        "classic,rows=5,columns=26,fleet=5+3+3+1,touch=no", "hasbro,rows=7,columns=7",
        "classic,touch=corners,columns=7", "classic,rows=9,columns=6,fleet=8+6+3+2"}) {
    for (const std::size_t shots : {3U, 12U, 22U}) {
      const odds::Puzzle puzzle = odds::puzzleOf(randomPosition(Rules::parse(text), shots, random));
      const auto swept = countBySweep(puzzle, kPlenty);
      const auto enumerated = countByEnumeration(odds::SpotTable(puzzle), kPlenty);
      EXPECT_EQ(swept->layouts, enumerated->layouts) << text;
      EXPECT_LT(largestGap(swept->chances, enumerated->chances), 1e-9) << text;
    }
  }
}

// Each method has short cuts for four or more ships, for symmetric positions and for large fleets.
TEST(Odds, SweepAndEnumerationAgreeOnSymmetricPositionsAndManyShips) {
  for (const char* text : {"classic,rows=6,columns=6", "classic,rows=5,columns=7,fleet=4+3+2+1",
                           "classic,rows=8,columns=4,fleet=8+7+6+2+1",
                           "classic,rows=4,columns=6,fleet=6+5+4+3+2+2+1+1"}) {
    const Rules rules = Rules::parse(text);
    for (const char* shots : {"", "B2 miss", "C3 hit", "C3 hit\nC4 hit", "A1 miss\nB3 hit"}) {
      const odds::Puzzle puzzle =
          odds::puzzleOf(gridAfter(rules, parseShotList(shots, rules).shots));
      const auto swept = countBySweep(puzzle, kPlenty);
      const auto enumerated = countByEnumeration(odds::SpotTable(puzzle), 100 * kPlenty);
      ASSERT_TRUE(swept && enumerated) << text << shots;
      EXPECT_EQ(swept->layouts, enumerated->layouts) << text << shots;
      EXPECT_LT(largestGap(swept->chances, enumerated->chances), 1e-9) << text << shots;
    }
  }
}

TEST(Odds, SamplingConvergesAndItsErrorIsHonest) {
  Random random(3);
  for (const char* text : {"german,columns=7", "open,rows=6,columns=6,announce=plain", "classic",
                           "hasbro,touch=corners,fleet=8+6+3+3"}) {
    for (const std::size_t shots : {4U, 18U}) {
      const odds::Puzzle puzzle = odds::puzzleOf(randomPosition(Rules::parse(text), shots, random));
      const odds::SpotTable table(puzzle);
      const auto exact = puzzle.ships.ships() > 5 ? countBySweep(puzzle, kPlenty)
                                                  : countByEnumeration(table, kPlenty);
      const auto rough = estimateBySampling(table, 10'000'000, random);
      const auto fine = estimateBySampling(table, 160'000'000, random);
      ASSERT_TRUE(exact && fine) << text;
      EXPECT_LE(largestGap(cellChances(puzzle, fine->chances), cellChances(puzzle, exact->chances)),
                4 * fine->error + 1e-9)
          << text;
      EXPECT_LE(fine->error, (rough ? rough->error : 0.5) / 2 + 1e-9) << text;
    }
  }
}

TEST(Odds, SampleWhereTheyCannotCountAndSaySo) {
  Random random(4);
  const Rules huge = Rules::parse(
      "german,rows=26,columns=26,fleet=5+5+5+5+5+5+4+4+4+4+4+3+3+3+3+3+2+2+2+2+2+1+1+1+1+1");
  for (const OpponentGrid& grid :
       {gridAfter(Rules::parse("open")), gridAfter(huge), randomPosition(huge, 100, random)}) {
    const Odds odds = computeOdds(grid, Effort::Quick, 7);
    EXPECT_FALSE(odds.exact);
    EXPECT_EQ(odds.layouts, "");
    EXPECT_GT(odds.error, 0);
    EXPECT_LT(odds.error, 0.1);
    EXPECT_NEAR(std::accumulate(odds.cells.begin(), odds.cells.end(), 0.0),
                grid.rules().fleet.cells(), 1e-6);
    EXPECT_EQ(odds.cells, computeOdds(grid, Effort::Quick, 7).cells);
  }
}

TEST(Odds, CallOnlyWhatIsProvedCertainWhenTheySample) {
  // The ship on A1 must go on to A2. No other may touch it.
  const std::vector<Shot> shots{parseShot("A1 hit"), parseShot("B1 miss")};
  const OpponentGrid grid =
      gridAfter(Rules::parse("german,rows=26,columns=26,fleet=5+5+4+4+4+3+3+3+2+2+2+2"), shots);
  const Odds odds = computeOdds(grid, Effort::Quick);
  ASSERT_FALSE(odds.exact);
  Area certain;
  for (const GridPosition cell : grid.unshot()) {
    if (odds.at(cell) == 0 || odds.at(cell) == 1) certain.insert(cell);
  }
  EXPECT_EQ(spaced(certain), "A2 B2 B3");
  EXPECT_EQ(odds.at(odds.best), 1);
}

TEST(OddsCache, KeepsWhatIsInUseAndForgetsTheRest) {
  const Rules rules = Rules::parse("classic,rows=5,columns=5,fleet=3+2");
  const OpponentGrid opening(rules);
  OddsCache cache(4000);
  Random random(6);
  const OpponentGrid rare = randomPosition(rules, 5, random);
  (void)cache.oddsOf(rare, Effort::Quick);
  for (int game = 0; game < 20; ++game) {
    for (const OpponentGrid& grid : {opening, randomPosition(rules, 6, random)}) {
      EXPECT_EQ(cache.oddsOf(grid, Effort::Quick).cells, computeOdds(grid, Effort::Quick).cells);
    }
  }
  EXPECT_EQ(cache.misses(), 22);
  (void)cache.oddsOf(rare, Effort::Quick);
  (void)cache.oddsOf(OpponentGrid(Rules::parse("hasbro,rows=5,columns=5,fleet=3+2")),
                     Effort::Quick);
  EXPECT_EQ(cache.misses(), 24);
}

TEST(Odds, CountTheOrderOfShots) {
  const Rules rules = Rules::parse("classic,rows=1,columns=6,fleet=3+2");
  const auto layoutsAfter = [&](std::string_view text) {
    return oddsAfter(rules, parseShotList(text, rules), 0).odds.layouts;
  };
  // The two lies at A1-A2 only if A1 was hit before it sank.
  EXPECT_EQ(layoutsAfter("A1 hit\nA3 hit\nA2 sunk 2"), "1");
  EXPECT_EQ(layoutsAfter("A3 hit\nA2 sunk 2"), "1");
  EXPECT_THROW(layoutsAfter("A3 hit\nA2 sunk 2\nA1 hit"), InputError);
}

}  // namespace
}  // namespace battleship
