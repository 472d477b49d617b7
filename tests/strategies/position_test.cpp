#include "battleship/core/position.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "battleship/core/layout_search.h"
#include "battleship/core/mend.h"
#include "battleship/strategies/odds/methods.h"
#include "battleship/strategies/odds/shot_list_odds.h"
#include "kit/text/text.h"
#include "support/brute_force.h"
#include "support/errors.h"

namespace battleship {
namespace {

Area marked(std::string_view cells) {
  Area area;
  for (const std::string_view cell : kit::splitWords(cells)) area.insert(GridPosition(cell));
  return area;
}

Position positionOf(std::string_view rules, std::string_view misses, std::string_view hits = "",
                    std::string_view sunk = "", std::optional<int> sunkCount = {}) {
  return {Rules::parse(rules), marked(misses), marked(hits), marked(sunk), sunkCount};
}

int cellsIn(const Area& area, const Ship& ship) {
  int cells = 0;
  for (int step = 0; step < ship.length(); ++step) cells += area.contains(ship.cell(step)) ? 1 : 0;
  return cells;
}

/// The definition of a position, word for word. Gives the ships afloat if `fleet` fits.
std::optional<ShipCounts> afloatIfFitting(const Position& position, const Fleet& fleet) {
  ShipCounts afloat;
  int covered = 0;
  int whollyHit = 0;
  for (const Ship& ship : fleet) {
    if (cellsIn(position.misses, ship) > 0) return std::nullopt;
    const int hits = cellsIn(position.hits, ship);
    const int sunk = cellsIn(position.sunk, ship);
    if (sunk != 0 && sunk != ship.length()) return std::nullopt;
    covered += hits + sunk;
    if (hits == ship.length()) ++whollyHit;
    if (hits + sunk < ship.length()) afloat.add(ship.length());
  }
  if (whollyHit != position.sunkCount.value_or(0)) return std::nullopt;
  if (covered != position.hits.count() + position.sunk.count()) return std::nullopt;
  return afloat;
}

bool anyFits(const Position& position, const std::vector<Fleet>& layouts) {
  return std::any_of(layouts.begin(), layouts.end(),
                     [&](const Fleet& fleet) { return afloatIfFitting(position, fleet); });
}

/// The true marks after shots at some of the cells, more of them on ships than on water.
Position truePosition(const Rules& rules, const Fleet& fleet, bool showsSunk, Random& random) {
  Position position{rules};
  const double onShips = random.unit();
  const double onWater = onShips * random.unit() / 2;
  const Area ships = occupiedArea(fleet);
  for (const GridPosition cell : rules.board()) {
    if (random.unit() > (ships.contains(cell) ? onShips : onWater)) continue;
    position.setMark(cell, ships.contains(cell) ? Mark::Hit : Mark::Miss);
  }
  if (!showsSunk) position.sunkCount = 0;
  for (const Ship& ship : fleet) {
    if (cellsIn(position.hits, ship) < ship.length()) continue;
    if (position.sunkCount) {
      ++*position.sunkCount;
    } else {
      for (const GridPosition cell : ship.occupiedArea()) position.setMark(cell, Mark::Sunk);
    }
  }
  return position;
}

double widestGap(const std::vector<double>& left, const std::vector<double>& right) {
  double gap = 0;
  for (std::size_t index = 0; index < left.size(); ++index) {
    gap = std::max(gap, std::abs(left[index] - right.at(index)));
  }
  return gap;
}

void expectTrueMend(const Position& position, const std::vector<Fleet>& layouts,
                    GridPosition last) {
  EXPECT_THROW((void)computeOdds(position, Effort::Quick), NoFleetFits);
  const Mend mend = findMend(position, last);
  Position changed = position;
  for (const auto& [cell, mark] : mend.series) changed.setMark(cell, mark);
  EXPECT_EQ(anyFits(changed, layouts), !mend.series.empty());
  if (mend.single) {
    changed = position;
    changed.setMark(mend.single->cell, mend.single->mark);
    EXPECT_TRUE(anyFits(changed, layouts));
    return;
  }
  for (const GridPosition cell : position.rules.board()) {
    for (const Mark mark : {Mark::None, Mark::Miss, Mark::Hit, Mark::Sunk}) {
      if (mark == Mark::Sunk && position.sunkCount) continue;
      changed = position;
      changed.setMark(cell, mark);
      EXPECT_EQ(findLayout(changed).verdict, Verdict::Impossible) << toString(cell);
    }
  }
}

/// Returns whether any layout fits.
bool expectAsBruteForce(const Position& position, const std::vector<Fleet>& layouts) {
  const Rules& rules = position.rules;
  std::vector<double> cells(static_cast<std::size_t>(rules.cells()));
  std::vector<ShipCounts> afloat;
  for (const Fleet& fleet : layouts) {
    const auto ships = afloatIfFitting(position, fleet);
    if (!ships) continue;
    afloat.push_back(*ships);
    for (const GridPosition cell : occupiedArea(fleet)) ++cells[rules.indexOf(cell)];
  }
  const FoundLayout found = findLayout(position);
  EXPECT_EQ(found.verdict, afloat.empty() ? Verdict::Impossible : Verdict::Possible);
  const odds::Puzzle puzzle = odds::puzzleOf(position);
  std::optional<odds::ExactCount> swept;
  if (!puzzle.isRefuted) {
    swept = countBySweep(puzzle, 1'000'000'000);
    EXPECT_EQ(swept->layouts, countByEnumeration(odds::SpotTable(puzzle), 1'000'000'000)->layouts);
    EXPECT_EQ(swept->layouts == "0", afloat.empty());
  }
  if (afloat.empty()) return false;

  EXPECT_TRUE(afloatIfFitting(position, found.fleet));
  for (double& chance : cells) chance /= static_cast<double>(afloat.size());
  const Odds odds = computeOdds(position, Effort::Quick);
  EXPECT_EQ(odds.layouts, std::to_string(afloat.size()));
  EXPECT_LT(widestGap(odds.cells, cells), 1e-9);
  const std::vector<double> sweptCells = cellChances(puzzle, swept.value().chances);
  for (const GridPosition cell : position.unshot()) {
    EXPECT_LE(odds.at(cell), odds.at(odds.best) + 1e-9);
    EXPECT_NEAR(odds.at(cell), sweptCells[rules.indexOf(cell)], 1e-9);
  }
  const ShipsAfloat range = shipsAfloatIn(position);
  for (int length = 1; length <= kMaxShipLength; ++length) {
    const auto [fewest, most] = std::minmax_element(
        afloat.begin(), afloat.end(), [&](const ShipCounts& one, const ShipCounts& other) {
          return one[length] < other[length];
        });
    EXPECT_EQ(range.fewest[length], (*fewest)[length]);
    EXPECT_EQ(range.most[length], (*most)[length]);
  }
  return true;
}

TEST(Positions, EqualBruteForceUnderEveryRuleWithTrueAndFalseMarks) {
  Random random(20);
  int impossible = 0;
  int ambiguous = 0;
  for (int trial = 0; trial < 240; ++trial) {
    Rules rules = trial % 2 == 0 ? test::randomSmallRules(random) : test::randomNewerRules(random);
    if (rules.turns == Turns::Salvo) rules.salvo = random.below(3);
    // Many short ships make sunk cells that split in several ways.
    if (trial % 6 == 0) rules = Rules::parse("classic,rows=2,columns=5,fleet=3+2+2+1+1");
    const std::vector<Fleet> layouts = test::allLayouts(rules);
    for (int round = 0; round < 6 && !layouts.empty(); ++round) {
      SCOPED_TRACE(testing::Message() << toString(rules) << ", trial " << trial << '.' << round);
      Position position =
          truePosition(rules, layouts[random.below(layouts.size())], round % 2 == 0, random);
      GridPosition last;
      for (int slips = round / 2; slips > 0; --slips) {
        last = test::shuffledCells(rules, random).front();
        position.setMark(last, static_cast<Mark>(random.below(position.sunkCount ? 3 : 4)));
      }
      if (expectAsBruteForce(position, layouts)) {
        const ShipsAfloat range = shipsAfloatIn(position);
        ambiguous += range.fewest == range.most ? 0 : 1;
      } else {
        ++impossible;
        expectTrueMend(position, layouts, last);
      }
    }
  }
  EXPECT_GT(impossible, 100);
  EXPECT_GT(ambiguous, 20);
}

TEST(Positions, AreSampledWithinTheStatedError) {
  Random random(21);
  for (const char* text :
       {"classic,rows=7,columns=7,fleet=4+3+3+2+2+1",
        "classic,rows=7,columns=7,fleet=4+3+2+2+1,touch=corners", "russian,rows=8,columns=8"}) {
    const Rules rules = Rules::parse(text);
    for (int round = 0; round < 6; ++round) {
      const Fleet fleet = findLayout(OpponentGrid(rules), kRulesBudget, &random).fleet;
      const Position position = truePosition(rules, fleet, round % 2 == 0, random);
      const Odds exact = computeOdds(position, Effort::Thorough);
      ASSERT_TRUE(exact.exact);
      const odds::Puzzle puzzle = odds::puzzleOf(position);
      const auto sample = estimateBySampling(odds::SpotTable(puzzle), 10'000'000, random).value();
      const std::vector<double> cells = cellChances(puzzle, sample.chances);
      EXPECT_LT(sample.error, 0.03) << text << round;
      for (const GridPosition cell : position.unshot()) {
        EXPECT_NEAR(cells[rules.indexOf(cell)], exact.at(cell), 5 * sample.error + 1e-9)
            << text << round;
      }
    }
  }
}

TEST(Positions, GiveTheKnownCounts) {
  EXPECT_EQ(computeOdds(positionOf("classic", ""), Effort::Quick).layouts, "15046987768");
  const Odds apart =
      computeOdds(positionOf("classic,touch=no", "B8 D6 F2 G7", "E4", "B2 B3"), Effort::Quick);
  EXPECT_EQ(apart.layouts, "866864");
  EXPECT_EQ(apart.best, GridPosition("E5"));
  const Position counted = positionOf("classic,rows=8,columns=8,fleet=4+3+2,announce=plain",
                                      "D4 E5 F5", "D6 E6 F6", "", 1);
  EXPECT_EQ(computeOdds(counted, Effort::Quick).layouts, "4826");
}

TEST(Positions, AreRememberedByAllTheirMarks) {
  OddsCache cache;
  const char* const rules = "classic,rows=4,columns=4,fleet=3+2";
  for (int round = 0; round < 2; ++round) {
    for (const Position& position :
         {positionOf(rules, "A1 A2"), positionOf(rules, "", "A1 A2"),
          positionOf(rules, "", "", "A1 A2"), positionOf(rules, "", "A1 A2", "", 1)}) {
      EXPECT_EQ(cache.oddsOf(position, Effort::Quick).cells,
                computeOdds(position, Effort::Quick).cells);
    }
  }
  EXPECT_EQ(cache.misses(), 4);
}

std::string refusalOf(const Position& position, std::string_view last = "") {
  return test::messageOf<InputError>(
      [&] { (void)computeOdds(position, Effort::Quick, 0, GridPosition(last)); });
}

TEST(Positions, RefuseContradictionsWithTheirCause) {
  EXPECT_CONTAINS(refusalOf(positionOf("classic", "B4", "B4")), "B4 is marked both miss and hit");
  EXPECT_CONTAINS(refusalOf(positionOf("classic", "", "B4", "B4")), "both hit and sunk");
  EXPECT_CONTAINS(refusalOf(positionOf("classic", "K1")), "K1 is off the board");
  EXPECT_CONTAINS(refusalOf(positionOf("classic", "", "", "A1 A2", 1)), "give one or the other");
  EXPECT_CONTAINS(refusalOf(positionOf("classic", "", "", "", 6)), "the fleet has 5 ships");
  EXPECT_CONTAINS(refusalOf(positionOf("german,rows=7,columns=7", "")), "fits these rules");
  EXPECT_CONTAINS(refusalOf(positionOf("german,rows=5,columns=5", "A1")), "fits these rules");
}

TEST(Positions, NameTheMendThatWasLikelyMeant) {
  EXPECT_EQ(refusalOf(positionOf("german", "", "B4", "B2 B3"), "B3"),
            "no fleet fits these marks; marking B4 as sunk would mend it");
  EXPECT_CONTAINS(refusalOf(positionOf("german", "", "B3 B4", "B2"), "B2"),
                  "marking B3 and B4 as sunk, or marking B2 as a hit, would");
  EXPECT_CONTAINS(refusalOf(positionOf("classic", "B1 B4 A2 A3 C2 C3", "B2 B3"), "B3"),
                  "marking B2 and B3 as sunk, or clearing B3, would");
  EXPECT_CONTAINS(refusalOf(positionOf("classic", "A2 B1", "A1"), "B1"), "marking B1 as a hit");
  EXPECT_CONTAINS(refusalOf(positionOf("german", "", "B2 C3"), "C3"), "marking C3 as a miss");
  EXPECT_CONTAINS(refusalOf(positionOf("german", "", "B2 C3 G7 H8")), "clearing C3 and H8 would");
  EXPECT_CONTAINS(refusalOf(positionOf("classic", "", "B2", "", 2)), "a sunk count of 0 would");
}

}  // namespace
}  // namespace battleship
