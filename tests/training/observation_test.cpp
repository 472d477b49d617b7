#include "battleship/training/observation.h"

#include <gtest/gtest.h>

#include "battleship/core/errors.h"
#include "battleship/core/interrupt.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/odds/methods.h"
#include "battleship/strategies/registry.h"
#include "battleship/strategies/shoot_out.h"
#include "battleship/training/observation_odds.h"
#include "battleship/training/observation_policy.h"
#include "support/errors.h"
#include "training/games.h"

namespace battleship::test {
namespace {

/// The definition in observation.h, in plain loops.
bool fitsObservation(const Rules& rules, const Fleet& fleet, const Seen& seen) {
  std::vector<bool> isShip(seen.board.size());
  std::vector<int> afloat(seen.afloat.size());
  for (const Ship& ship : fleet) {
    std::array<int, 4> marks{};
    for (int index = 0; index < ship.length(); ++index) {
      const std::size_t cell = rules.indexOf(ship.cell(index));
      isShip[cell] = true;
      ++marks[static_cast<std::uint8_t>(seen.board[cell])];
    }
    if (marks[1] > 0 || (marks[0] == 0) != (marks[3] > 0)) return false;
    afloat[static_cast<std::size_t>(ship.length() - 1)] += marks[0] > 0 ? 1 : 0;
  }
  for (std::size_t cell = 0; cell < isShip.size(); ++cell) {
    if (seen.board[cell] >= 2 && !isShip[cell]) return false;
  }
  for (std::size_t length = 0; length < afloat.size(); ++length) {
    const int mayBe = static_cast<std::uint8_t>(seen.afloat[length]);
    if (rules.announcesLength() ? afloat[length] != mayBe : afloat[length] > mayBe) return false;
  }
  return true;
}

std::vector<double> chancesByBruteForce(const Rules& rules, const std::vector<Fleet>& layouts,
                                        const Seen& seen) {
  std::vector<double> chances(seen.board.size());
  int fitting = 0;
  for (const Fleet& fleet : layouts) {
    if (!fitsObservation(rules, fleet, seen)) continue;
    ++fitting;
    for (const GridPosition cell : occupiedArea(fleet)) ++chances[rules.indexOf(cell)];
  }
  for (double& chance : chances) chance /= fitting;
  return fitting > 0 ? chances : std::vector<double>();
}

TEST(ObservationOdds, MatchBruteForceAtEveryShotAndAfterASlip) {
  Random random(3);
  int ambiguous = 0;
  int refused = 0;
  for (int game = 0; game < 150; ++game) {
    Rules rules = playableSmallRules(random);
    if (game % 2 == 0) rules = Rules::parse("classic,rows=3,columns=4,fleet=3+2+2+1");
    if (game % 4 == 0) rules.announce = Announce::Plain;
    const std::vector<Fleet> layouts = allLayouts(rules);
    if (layouts.size() > 3000) continue;
    const Fleet fleet = random.pick(layouts);
    OpponentGrid grid(rules);
    for (const Shot& shot : answersOf(rules, fleet, shuffledCells(rules, random))) {
      grid.shotResult(shot);
      Seen seen = seenIn(grid);
      ASSERT_TRUE(fitsObservation(rules, fleet, seen));
      if (random.below(4) == 0)
        seen.board[random.below(seen.board.size())] = static_cast<std::int8_t>(random.below(4));
      const std::vector<double> expected = chancesByBruteForce(rules, layouts, seen);
      const auto compute = [&] {
        return training::computeOdds(rules, seen.view(), Effort::Quick, 0);
      };
      if (expected.empty()) {
        ++refused;
        EXPECT_CONTAINS(messageOf<InputError>(compute), "no fleet gives");
        continue;
      }
      ambiguous +=
          training::readObservation(rules, seen.view(), 1000).readings.value().size() > 1 ? 1 : 0;
      const Odds odds = compute();
      ASSERT_TRUE(odds.exact);
      for (std::size_t cell = 0; cell < expected.size(); ++cell) {
        ASSERT_NEAR(odds.cells[cell], expected[cell], 1e-9) << toString(rules) << ' ' << game;
      }
    }
  }
  EXPECT_GT(ambiguous, 30);
  EXPECT_GT(refused, 30);
}

TEST(ObservationOdds, ASampleEstimatesTheCountThatWeighsAReading) {
  Position position{Rules::parse("classic,rows=7,columns=7,fleet=4+3+3+2+2")};
  for (const char* hit : {"C3", "C4", "C5", "F6"}) position.hits.insert(GridPosition(hit));
  position.misses.insert(GridPosition("E2"));
  for (const std::optional<int> sunkCount : {std::optional<int>(), std::optional(1)}) {
    position.sunkCount = sunkCount;
    const Odds exact = computeOdds(position, Effort::Thorough);
    EXPECT_EQ(exact.weight, std::stod(exact.layouts));
    Random random(1);
    const odds::Puzzle puzzle = odds::puzzleOf(position);
    const auto sample = odds::estimateBySampling(odds::SpotTable(puzzle), 30'000'000, random);
    EXPECT_NEAR(sample.value().layouts / exact.weight, 1, 0.03);
  }
}

TEST(Observation, AHeapOfShipsWithTooManyReadingsGetsAGuideAndAShot) {
  const Rules rules =
      Rules::parse("classic,rows=8,columns=8,fleet=4+4+4+3+3+3+3+3+2+2+2+2+2+2+2+2+1+1+1");
  // Every sinking is known here, but an observation does not keep that.
  const Fleet fleet = parseFleetLine(
      "A1-A4 A5-A8 B1-B4 B5-B7 B8 C1-C3 C4-C6 C7-C8 D1-D3 D4-D6 D7-D8 E1-E2 E3-E4 E5-E6 E7-E8 F1 "
      "F2-F3 F4 H1-H2");
  OpponentGrid grid(rules);
  OwnGrid target(rules, fleet);
  for (const GridPosition cell : rules.board()) {
    if (cell <= GridPosition("H1")) grid.shotResult(target.takeBlow(cell));
  }
  const Seen seen = seenIn(grid);
  ASSERT_FALSE(training::readObservation(rules, seen.view(), 10'000).readings);
  const Odds odds = training::computeOdds(rules, seen.view(), Effort::Quick, 0);
  EXPECT_EQ(std::tuple(odds.exact, odds.error, toString(odds.best)),
            std::tuple(false, kUnknownError, "H2"));
  EXPECT_NEAR(odds.at(odds.best), 1, 1e-6);
  Random random(0);
  EXPECT_EQ(training::actionOf(*makeDensityStrategy(rules), rules, seen.view(), 0, random), 57);
}

TEST(Observation, RefusesWrongNumbersWithTheirPlace) {
  const Rules rules = Rules::parse("classic");
  const auto refusalAfter = [&](auto change) {
    Seen seen = seenIn(OpponentGrid(rules));
    change(seen);
    return messageOf<InputError>(
        [&] { (void)training::readObservation(rules, seen.view(), 1000); });
  };
  EXPECT_CONTAINS(refusalAfter([](Seen& seen) { seen.board[12] = -1; }), "B3 is -1");
  EXPECT_CONTAINS(refusalAfter([](Seen& seen) { seen.board.pop_back(); }), "99 cells, not 100");
  EXPECT_CONTAINS(refusalAfter([](Seen& seen) { seen.afloat[2] = 3; }), "3 of length 3");
  EXPECT_CONTAINS(refusalAfter([](Seen& seen) { seen.afloat.pop_back(); }), "has 4 numbers");
}

TEST(ObservationPolicy, EveryStrategyPlaysWholeGamesThroughObservations) {
  const Registry registry = Registry::builtIn();
  Random random(4);
  for (const auto& entry : registry.strategies()) {
    for (int game = 0; game < 12; ++game) {
      Rules rules = playableSmallRules(random);
      // To solve a tiny board takes `expert` long.
      if (rules.cells() <= 16) rules.rows = rules.columns = std::max(5, rules.fleet.longest());
      if (game % 3 == 0) rules.turns = Turns::Salvo;
      const auto inner = entry.make(rules);
      const auto outer = training::strategyOf([&](std::uint64_t) -> training::Policy {
        return [&](const training::Observation& seen) {
          return training::actionOf(*inner, rules, seen, 0, random);
        };
      });
      const int shots = shotsToSink(rules, makeUniformPlacer(rules)->place(random), *outer, random);
      EXPECT_GE(shots, rules.fleet.cells()) << entry.name;
    }
  }
}

TEST(ObservationPolicy, AnActionThatIsNoOpenCellIsRefused) {
  const Rules rules = Rules::parse("classic");
  Random random(5);
  const Fleet fleet = makeUniformPlacer(rules)->place(random);
  for (const int action : {44, -1, 100, 2560}) {
    const auto stuck = training::strategyOf([&](std::uint64_t) -> training::Policy {
      return [&](const training::Observation&) { return action; };
    });
    EXPECT_CONTAINS(messageOf<InputError>([&] { (void)shotsToSink(rules, fleet, *stuck, random); }),
                    std::to_string(action) + " is no open cell");
  }
}

TEST(InterruptScope, EndsEachMethodOfCountingAndThenIsGone) {
  struct Stopped {};
  const auto puzzleOf = [](const char* rules) {
    return odds::puzzleOf(OpponentGrid(Rules::parse(rules)));
  };
  const odds::Puzzle classic = puzzleOf("classic");
  const odds::SpotTable table(classic);
  Random random(0);
  {
    const InterruptScope scope([] { throw Stopped(); });
    EXPECT_THROW((void)odds::countByEnumeration(table, INT64_MAX), Stopped);
    EXPECT_THROW((void)odds::countBySweep(puzzleOf("german"), INT64_MAX), Stopped);
    EXPECT_THROW((void)odds::estimateBySampling(table, 1'000'000'000, random), Stopped);
    EXPECT_THROW((void)findLayout(OpponentGrid(Rules::parse("german")), 8192), Stopped);
  }
  EXPECT_EQ(odds::countByEnumeration(table, INT64_MAX).value().layouts, "15046987768");
}

}  // namespace
}  // namespace battleship::test
