#include "kit/ratings/glicko.h"

#include <gtest/gtest.h>

#include <array>

namespace kit {
namespace {

// The worked example of Mark Glickman's "The Glicko system".
TEST(Glicko, GivesThePublishedExample) {
  const std::array results{RatedResult{{1400, 30}, 1}, RatedResult{{1550, 100}, 0},
                           RatedResult{{1700, 300}, 0}};
  const Rating after = ratingAfter({1500, 200}, results);
  EXPECT_NEAR(after.value, 1464, 0.5);
  EXPECT_NEAR(after.deviation, 151.4, 0.05);
}

TEST(Glicko, CountsAWeightAsSoManyGames) {
  const RatedResult win{{1600, 80}, 1};
  const Rating twice = ratingAfter({1500, 200}, std::array{win, win});
  const Rating doubled = ratingAfter({1500, 200}, std::array{RatedResult{win.opponent, 1, 2}});
  EXPECT_NEAR(doubled.value, twice.value, 1e-9);
  EXPECT_NEAR(doubled.deviation, twice.deviation, 1e-9);
}

TEST(Glicko, NeverMovesAFixedMark) {
  const Rating after = ratingAfter({1230, 0}, std::array{RatedResult{{900, 50}, 0}});
  EXPECT_EQ(after.value, 1230);
  EXPECT_EQ(after.deviation, 0);
}

}  // namespace
}  // namespace kit
