#include "battleship/analysis/ladder_rating.h"

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "battleship/core/random.h"

namespace battleship {
namespace {

bool winsWithLead(double lead, Random& random) {
  return random.below(1'000'000) < 1e6 / (1 + std::pow(10, -lead / 400));
}

kit::Rating afterLevels(double strength, int games, Random& random) {
  kit::Rating rating = kNewcomer;
  for (int game = 0; game < games; ++game) {
    const double mark = nearestMark(rating.value).rating;
    rating = afterMatch(rating, {mark, 0}, winsWithLead(strength - mark, random), 0);
  }
  return rating;
}

double gainFromBeating(kit::Rating own, kit::Rating second, int from, int games) {
  double start = own.value;
  for (int game = 0; game < games; ++game) {
    if (game == from) start = own.value;
    const kit::Rating before = std::exchange(own, afterMatch(own, second, true, game));
    second = afterMatch(second, before, false, game);
  }
  return own.value - start;
}

TEST(LadderRating, HoldsTheTrueStrengthWithinItsError19TimesIn20) {
  Random random(1);
  for (const int games : {5, 20, 200}) {
    int covered = 0;
    for (int player = 0; player < 1000; ++player) {
      const double strength = 800 + player;
      const kit::Rating rating = afterLevels(strength, games, random);
      covered += std::abs(rating.value - strength) <= errorOf(rating);
    }
    EXPECT_NEAR(covered, 950, 30) << games << " games";
  }
}

TEST(LadderRating, IsProvisionalForAboutTenMatches) {
  Random random(2);
  EXPECT_TRUE(isProvisional(afterLevels(1150, 8, random)));
  EXPECT_FALSE(isProvisional(afterLevels(1150, 16, random)));
}

TEST(LadderRating, GivesNextToNothingForBeatingOnesOwnSecondPlayer) {
  const kit::Rating known{1200, 60};
  EXPECT_LT(gainFromBeating(known, kNewcomer, 0, 1000), 5);
  EXPECT_LT(gainFromBeating(known, known, 0, 1000), 30);
  EXPECT_LT(gainFromBeating(kNewcomer, kNewcomer, 0, 1000), 60);
  EXPECT_LT(gainFromBeating(kNewcomer, kNewcomer, 10, 1000), 8);
  // One honest win is worth more than all of those.
  EXPECT_GT(afterMatch(kNewcomer, {kMarks[1].rating, 0}, true, 0).value - kNewcomer.value, 150);
}

TEST(LadderRating, RanksAClubThatNeverPlaysALevel) {
  Random random(3);
  constexpr std::size_t kMembers = 8;
  std::vector ratings(kMembers, kNewcomer);
  for (int week = 0; week < 12; ++week) {
    for (kit::Rating& rating : ratings) rating = afterPause(rating, std::chrono::hours(7 * 24));
    for (std::size_t one = 0; one < kMembers; ++one) {
      for (std::size_t weaker = 0; weaker < one; ++weaker) {
        const bool wins = winsWithLead(100.0 * static_cast<double>(one - weaker), random);
        const kit::Rating before = ratings[one];
        ratings[one] = afterMatch(before, ratings[weaker], wins, 0);
        ratings[weaker] = afterMatch(ratings[weaker], before, !wins, 0);
      }
    }
  }
  for (std::size_t member = 0; member < kMembers; ++member) {
    EXPECT_FALSE(isProvisional(ratings[member]));
    const double strength = kNewcomer.value + 100 * (static_cast<double>(member) - 3.5);
    EXPECT_NEAR(ratings[member].value, strength, errorOf(ratings[member])) << member;
  }
}

TEST(LadderRating, GrowsLessSureOverAPauseButNeverLessThanANewcomers) {
  using std::chrono::hours;
  EXPECT_NEAR(afterPause({1300, 60}, hours(100 * 24)).deviation, 100, 1e-9);
  EXPECT_EQ(afterPause({1300, 60}, hours(-24)).deviation, 60);
  EXPECT_EQ(afterPause({1300, 340}, hours(1000 * 24)).deviation, kNewcomer.deviation);
  EXPECT_EQ(afterPause({1300, 0}, hours(24)).deviation, 0);
}

}  // namespace
}  // namespace battleship
