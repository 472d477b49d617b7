#include <gtest/gtest.h>

#include "battleship/core/audit.h"
#include "battleship/core/errors.h"
#include "battleship/notation/shot_list.h"
#include "support/brute_force.h"
#include "support/errors.h"

namespace battleship {
namespace {

OpponentGrid gridAfter(const char* rulesText, const char* shots) {
  OpponentGrid grid(Rules::parse(rulesText));
  for (const Shot& shot : parseShotList(shots, grid.rules()).shots) grid.shotResult(shot);
  return grid;
}

void expectTrueOf(const Fleet& layout, const OpponentGrid& grid) {
  EXPECT_FALSE(occupiedArea(layout).intersects(grid.water()));
  Area sunk;
  ShipCounts afloat = grid.rules().fleet;
  for (const Sinking& sinking : grid.sinkings()) {
    const Ship& ship = *std::find_if(layout.begin(), layout.end(),
                                     [&](const Ship& s) { return s.contains(sinking.position); });
    EXPECT_TRUE(sinking.readings.contains(ship));
    sunk |= ship.occupiedArea();
    afloat.remove(ship.length());
  }
  EXPECT_TRUE(sunk.includes(grid.wrecks()));
  for (const Ship& ship : grid.sunkenShips()) EXPECT_TRUE(layout.contains(ship));
  for (int length = 1; length <= kMaxShipLength; ++length) {
    EXPECT_GE(grid.mayBeAfloat()[length], afloat[length]);
  }
}

TEST(OpponentGrid, NeverClaimsWhatAFittingLayoutContradicts) {
  Random random(1);
  int ambiguous = 0;
  for (int game = 0; game < 1400 && !HasFailure(); ++game) {
    const Rules rules =
        game < 800 ? test::randomSmallRules(random) : test::randomNewerRules(random);
    std::vector<Fleet> layouts = test::allLayouts(rules);
    if (layouts.empty() || layouts.size() > 6000) continue;
    const Fleet truth = layouts[random.below(layouts.size())];
    SCOPED_TRACE(toString(rules) + ' ' + toString(truth));

    OpponentGrid grid(rules);
    for (const Shot& shot : test::answersOf(rules, truth, test::shuffledCells(rules, random))) {
      grid.shotResult(shot);
      layouts = test::layoutsGiving(rules, layouts, grid.shots());
      for (const Fleet& layout : layouts) expectTrueOf(layout, grid);
      ambiguous += grid.sunkenShips().size() < grid.sinkings().size();
    }
  }
  EXPECT_GT(ambiguous, 50) << "the games must reach the hard case";
}

TEST(OpponentGrid, KeepsBothReadingsUntilAnAnswerSettlesThem) {
  OpponentGrid grid = gridAfter("classic", "E4 hit\nE6 hit\nE5 sunk 2");
  EXPECT_EQ(grid.sinkings()[0].readings.size(), 2U);
  EXPECT_TRUE(grid.sunkenShips().empty());
  for (const char* miss : {"E3", "D4", "F4"}) grid.shotResult({GridPosition(miss)});
  EXPECT_EQ(toString(grid.sunkenShips()), "E4-E5") << "no other ship can cover E4";
}

TEST(OpponentGrid, UsesTheOrderOfShots) {
  EXPECT_EQ(toString(gridAfter("classic", "E4 hit\nE5 sunk 2\nE6 hit").sunkenShips()), "E4-E5");
}

TEST(OpponentGrid, FindsLengthAndWaterWhereShipsMayNotTouch) {
  const OpponentGrid grid = gridAfter("german,announce=plain", "A1 hit\nA3 hit\nA2 sunk\nE5 hit");
  EXPECT_EQ(toString(grid.sunkenShips()), "A1-A3");
  EXPECT_EQ(grid.mayBeAfloat()[3], 2);
  EXPECT_EQ(grid.water().count(), 5 + 4);
}

TEST(LayoutSearch, AgreesWithBruteForceOnTrueAndFalseAnswers) {
  Random random(2);
  int impossible = 0;
  for (int game = 0; game < 300; ++game) {
    const Rules rules = test::randomSmallRules(random);
    std::vector<Fleet> layouts = test::allLayouts(rules);
    ASSERT_EQ(findLayout(OpponentGrid(rules)).verdict,
              layouts.empty() ? Verdict::Impossible : Verdict::Possible)
        << toString(rules);
    if (layouts.empty() || layouts.size() > 6000) continue;

    const auto cells = test::shuffledCells(rules, random);
    std::vector<Shot> shots = test::answersOf(rules, layouts[random.below(layouts.size())], cells);
    Shot& lie = shots[random.below(shots.size())];
    lie = {lie.position, static_cast<Shot::Impact>(random.below(2))};

    std::optional<std::size_t> expected;
    for (std::size_t count = 1; count <= shots.size() && !expected; ++count) {
      layouts = test::layoutsGiving(rules, layouts, std::span(shots).first(count));
      if (layouts.empty()) expected = count - 1;
    }
    EXPECT_EQ(firstImpossibleShot(rules, shots), expected) << toString(rules);
    impossible += expected.has_value();
  }
  EXPECT_GT(impossible, 50);
}

TEST(LayoutSearch, SettlesTightRules) {
  const std::string fours = "classic,fleet=4+4+4+4+4+4+4+4+4+4+4+4+4+4+4+4+4+4+4+4+4+4+4+4";
  for (const std::string& text :
       {std::string("german,rows=7"), std::string("german,rows=9,columns=9"),
        std::string("open,rows=5,columns=6"), fours}) {
    const Rules rules = Rules::parse(text);
    const FoundLayout found = findLayout(OpponentGrid(rules), kRulesBudget);
    ASSERT_EQ(found.verdict, Verdict::Possible) << text;
    EXPECT_EQ(whyIllegal(rules, found.fleet), std::nullopt);
  }
  for (const std::string& text : {std::string("german,rows=7,columns=7"),
                                  std::string("classic,rows=4,columns=4"), fours + "+4"}) {
    EXPECT_CONTAINS(test::messageOf<InputError>([&] { return playableRules(text); }),
                    "no fleet fits");
  }
}

TEST(LayoutSearch, SaysUndecidedRatherThanAccuse) {
  EXPECT_EQ(findLayout(OpponentGrid(Rules::parse("german,rows=7")), 5).verdict, Verdict::Undecided);
}

TEST(Audit, FindsTheFirstFalseAnswer) {
  const Rules rules = Rules::parse("classic,fleet=3+2");
  const Fleet fleet = parseFleetLine("A1-A3 B1-B2");
  const auto audit = [&](const char* shots) {
    const auto lie = firstFalseAnswer(rules, fleet, parseShotList(shots, rules).shots);
    return lie ? std::to_string(lie->index) + ": " + toString(lie->truth) : "true";
  };
  EXPECT_EQ(audit("C1 miss\nB1 hit\nB2 sunk 2"), "true");
  EXPECT_EQ(audit("C1 miss\nB1 miss\nA1 miss"), "1: B1 hit");
  EXPECT_EQ(audit("B1 hit\nB2 hit"), "1: B2 sunk 2");
  EXPECT_EQ(audit("B1 hit\nB2 sunk 3"), "1: B2 sunk 2");
}

}  // namespace
}  // namespace battleship
