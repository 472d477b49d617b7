#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <map>
#include <set>

#include "battleship/core/errors.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/odds.h"
#include "battleship/strategies/placing/sampler.h"
#include "battleship/strategies/shoot_out.h"
#include "support/brute_force.h"

namespace battleship {
namespace {

/// Pearson's test over all layouts, which a uniform `draw` fails less than once in 10,000 runs.
void expectUniform(const Rules& rules, int drawsPerLayout, const std::function<Fleet()>& draw) {
  std::map<std::string, int> counts;
  for (const Fleet& fleet : test::allLayouts(rules)) counts[toString(rules, fleet)] = 0;
  const std::size_t layouts = counts.size();
  for (std::size_t index = 0; index < layouts * static_cast<std::size_t>(drawsPerLayout); ++index) {
    ++counts[toString(rules, draw())];
  }
  ASSERT_EQ(counts.size(), layouts) << "an illegal fleet under " << toString(rules);
  double chiSquare = 0;
  for (const auto& [fleet, count] : counts) {
    chiSquare += std::pow(count - drawsPerLayout, 2) / drawsPerLayout;
  }
  const auto freedom = static_cast<double>(layouts - 1);
  EXPECT_LT(chiSquare, freedom + 4 * std::sqrt(2 * freedom) + 12) << toString(rules);
}

TEST(Samplers, DrawEveryLayoutEquallyOften) {
  for (const char* text :
       {"rows=5,columns=5,fleet=4+3+2+2", "rows=3,columns=6,fleet=3+2+1+1",
        "rows=1,columns=12,fleet=3+2+1", "open,rows=4,columns=3,fleet=3+2+2+1",
        "touch=corners,rows=4,columns=4,fleet=3+2+1+1",
        "touch=corners,rows=9,columns=4,fleet=8+6+2", "rows=3,columns=10,fleet=7+6+1"}) {
    const Rules rules = Rules::parse(text);
    for (const auto& sampler :
         {placing::makeShipSampler(rules), placing::makeRegionSampler(rules, 3, 3),
          placing::makeRegionSampler(rules, 2, 2), placing::makeRegionSampler(rules, 1, 1)}) {
      ASSERT_NE(sampler, nullptr);
      Random random(1);
      expectUniform(rules, 10, [&] {
        Fleet fleet;
        while (!sampler->tryBatch(random, fleet)) {
        }
        return fleet;
      });
    }
  }
}

TEST(ShufflingPlacer, IsUniformOnSmallFullBoards) {
  for (const char* text :
       {"open,rows=3,columns=4,fleet=4+3+3+2", "rows=4,columns=5,fleet=4+3+2+1",
        "touch=corners,rows=4,columns=4,fleet=3+3+2", "hasbro,rows=2,columns=4,fleet=3+2+2"}) {
    const Rules rules = Rules::parse(text);
    const auto placer = placing::makeShufflingPlacer(rules);
    Random random(1);
    expectUniform(rules, 10, [&] { return placer->place(random); });
  }
}

TEST(Placers, GiveEqualShipsEveryOrderEquallyOftenWhereHitsAreNamed) {
  const Rules rules = Rules::parse("hasbro,rows=3,columns=4,fleet=2+2+1+1,touch=corners");
  const auto uniform = makeUniformPlacer(rules);
  Random random(1);
  expectUniform(rules, 20, [&] { return uniform->place(random); });

  const auto hidden = makeHiddenPlacer(Rules::parse("hasbro"));
  int inReadingOrder = 0;
  for (int draw = 0; draw < 100; ++draw) {
    const Fleet fleet = hidden->place(random);
    inReadingOrder += fleet[2] < fleet[3] ? 1 : 0;
  }
  EXPECT_NEAR(inReadingOrder, 50, 20);
}

/// Compares how often `draws` fleets occupy some cells with their exact chances.
void expectOccupancy(const Rules& rules, int draws, const std::map<GridPosition, double>& chances) {
  const auto placer = makeUniformPlacer(rules);
  EXPECT_FALSE(placer->isApproximate());
  Random random(1);
  std::map<GridPosition, int> counts;
  for (int draw = 0; draw < draws; ++draw) {
    const Area occupied = occupiedArea(placer->place(random));
    for (const auto& [cell, chance] : chances) counts[cell] += occupied.contains(cell) ? 1 : 0;
  }
  for (const auto& [cell, chance] : chances) {
    EXPECT_NEAR(counts[cell], draws * chance, 4 * std::sqrt(draws * chance * (1 - chance)))
        << toString(cell) << " under " << toString(rules);
  }
}

TEST(UniformPlacer, AgreesWithTheCountsOfLayouts) {
  constexpr double kClassic = 15'046'987'768;
  constexpr double kGerman = 26'509'655'816'984;
  expectOccupancy(Rules::parse("classic"), 30'000,
                  {{{'A', 1}, 1'203'741'932 / kClassic},
                   {{'B', 2}, 2'146'161'986 / kClassic},
                   {{'E', 5}, 3'214'027'020 / kClassic}});
  expectOccupancy(Rules::parse("german"), 20'000,
                  {{{'A', 1}, 10'268'978'259'164 / kGerman},
                   {{'J', 10}, 10'268'978'259'164 / kGerman},
                   {{'B', 2}, 4'144'335'722'666 / kGerman},
                   {{'E', 5}, 7'184'777'867'358 / kGerman}});
}

TEST(UniformPlacer, AgreesWithTheExactOddsInEveryCell) {
  for (const char* text : {"rows=7,columns=8,fleet=4+3+3+2+2+1+1",
                           "rows=7,columns=8,fleet=7+4+3+3+2+2+1+1,touch=corners"}) {
    const Rules rules = Rules::parse(text);
    const Odds odds = computeOdds(OpponentGrid(rules), Effort::Thorough);
    ASSERT_TRUE(odds.exact);
    std::map<GridPosition, double> chances;
    for (const GridPosition cell : rules.board()) chances[cell] = odds.at(cell);
    expectOccupancy(rules, 5000, chances);
  }
}

TEST(Placers, GiveLegalVariedFleetsThatDependOnTheSeedAlone) {
  for (const auto& [text, isTight] : {std::pair{"russian,turns=salvo", false},
                                      {"rows=12,columns=12", false},
                                      {"classic,rows=26,columns=26", false},
                                      {"german,touch=corners,announce=name", false},
                                      {"rows=12,columns=12,fleet=8+7+6+5+4+3+2+1", false},
                                      {"rows=7,columns=10", true},
                                      {"open,rows=5,columns=6", true}}) {
    const Rules rules = Rules::parse(text);
    for (const auto make : {makeUniformPlacer, makeHiddenPlacer}) {
      const auto placer = make(rules);
      EXPECT_EQ(placer->isApproximate(), isTight) << text;
      std::set<std::string> fleets;
      for (const std::uint64_t seed : {1U, 2U, 3U, 4U, 5U, 1U}) {
        Random random(seed);
        const Fleet fleet = placer->place(random);
        EXPECT_EQ(whyIllegal(rules, fleet), std::nullopt) << text;
        fleets.insert(toString(fleet));
      }
      EXPECT_EQ(fleets.size(), 5U) << text;
    }
  }
}

TEST(UniformPlacer, RefusesRulesThatNoFleetFits) {
  EXPECT_THROW((void)makeUniformPlacer(Rules::parse("rows=4,columns=4")), InputError);
  EXPECT_THROW((void)makeUniformPlacer(Rules::parse("rows=3,columns=3,fleet=3+3+3")), InputError);
}

TEST(HiddenPlacer, CostsDensityMoreShots) {
  for (const auto& [text, least] : {std::pair{"classic", 44.3 + 6}, {"german", 49.5 + 3}}) {
    const Rules rules = Rules::parse(text);
    const auto placer = makeHiddenPlacer(rules);
    const auto density = makeDensityStrategy(rules);
    Random random(1);
    constexpr int kGames = 100;
    double shots = 0;
    for (int game = 0; game < kGames; ++game) {
      shots += shotsToSink(rules, placer->place(random), *density, random);
    }
    EXPECT_GT(shots / kGames, least) << text;
  }
}

}  // namespace
}  // namespace battleship
