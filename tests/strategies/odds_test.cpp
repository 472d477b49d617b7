#include "battleship/strategies/odds.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/own_grid.h"
#include "battleship/strategies/odds/enumeration.h"
#include "battleship/strategies/odds/sampling.h"
#include "battleship/strategies/odds/shot_list_odds.h"
#include "battleship/strategies/odds/sweep.h"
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

TEST(Odds, CountsBeyond128Bits) {
  Rules rules{.rows = 26, .columns = 26, .fleet = {}, .shipsMayTouch = true};
  for (int ship = 0; ship < 26; ++ship) rules.fleet.add(1);
  const Odds odds = computeOdds(OpponentGrid(rules), Effort::Quick);
  EXPECT_EQ(odds.layouts, "57746226578042013138408988185727715132037050952");  // 676 choose 26
  EXPECT_NEAR(odds.at(GridPosition("Z26")), 1.0 / 26, 1e-12);
}

TEST(Odds, CountsDominoTilings) {
  // Kasteleyn's number for 6x8.
  Rules rules{.rows = 6, .columns = 8, .fleet = {}, .shipsMayTouch = true};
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
      cells[odds::readingIndex(grid.rules(), cell)] += 1 / static_cast<double>(fitting.size());
    }
  }
  const Odds odds = computeOdds(grid, Effort::Quick);
  EXPECT_EQ(odds.layouts, std::to_string(fitting.size()));
  EXPECT_LT(largestGap(odds.cells, cells), 1e-9);
  for (const GridPosition cell : grid.unshot()) EXPECT_LE(odds.at(cell), odds.at(odds.best) + 1e-9);

  const auto swept = countBySweep(puzzle, kPlenty);
  const auto enumerated = countByEnumeration(odds::SpotTable(puzzle), kPlenty);
  EXPECT_EQ(swept->layouts, odds.layouts);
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

TEST(Odds, SweepAndEnumerationAgreeOnLargerBoards) {
  Random random(2);
  for (const char* text : {"classic,rows=7,columns=7,announce=plain", "classic,touch=no,columns=7",
                           "open,rows=6,columns=6,fleet=3+3+2+2+2+1,announce=plain",
                           "classic,rows=5,columns=26,fleet=5+3+3+1,touch=no"}) {
    for (const std::size_t shots : {3U, 12U, 22U}) {
      const odds::Puzzle puzzle = odds::puzzleOf(randomPosition(Rules::parse(text), shots, random));
      const auto swept = countBySweep(puzzle, kPlenty);
      const auto enumerated = countByEnumeration(odds::SpotTable(puzzle), kPlenty);
      EXPECT_EQ(swept->layouts, enumerated->layouts) << text;
      EXPECT_LT(largestGap(swept->chances, enumerated->chances), 1e-9) << text;
    }
  }
}

TEST(Odds, SamplingConvergesAndItsErrorIsHonest) {
  Random random(3);
  for (const char* text : {"german,columns=7", "open,rows=6,columns=6,announce=plain", "classic"}) {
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
