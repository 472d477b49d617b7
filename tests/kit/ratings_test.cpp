#include "kit/ratings/ratings.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "battleship/core/random.h"

namespace kit {
namespace {

bool covers(const Elo& elo, double truth) { return elo.low <= truth && truth <= elo.high; }

bool isFiniteAndOrdered(const Elo& elo) {
  return std::isfinite(elo.low) && std::isfinite(elo.high) && elo.low < elo.value &&
         elo.value < elo.high;
}

TEST(Statistics, GivesTheFiguresInTheTestsOfFastchess) {
  const Score score{136, 96, 111};
  const Elo elo = eloDifference(score);
  EXPECT_NEAR(elo.value, 40.70, 0.005);
  EXPECT_NEAR((elo.high - elo.low) / 2, 30.43, 0.005);
  EXPECT_NEAR(likelihoodOfSuperiority(score), 0.9960, 0.00005);
}

TEST(Statistics, LopsidedScoresHaveFiniteFigures) {
  for (const Score& score : {Score{100, 0}, Score{0, 100}, Score{1, 0}, Score{0, 0}, Score{99, 1},
                             Score{1'000'000'000'000, 0}, Score{50, 1'000'000'000'000}}) {
    EXPECT_TRUE(isFiniteAndOrdered(eloDifference(score))) << score.wins << '-' << score.losses;
    EXPECT_TRUE(std::isfinite(likelihoodOfSuperiority(score)));
    const auto ratings = fitRatings({{0, double(score.wins)}, {double(score.losses), 0}});
    EXPECT_TRUE(isFiniteAndOrdered(ratings[0]));
    EXPECT_NEAR(ratings[0].value - ratings[1].value, eloDifference(score).value, 0.1);
  }
}

// Summed over the binomial distribution, so there is no sampling error.
TEST(Statistics, HeadToHeadIntervalsCoverTheTruth95TimesIn100) {
  for (const std::uint64_t games : {30U, 100U, 300U, 2000U}) {
    double total = 0;
    for (int lead = 0; lead < 500; lead += 10) {
      const double share = shareOfElo(lead);
      double covered = 0;
      for (std::uint64_t wins = 0; wins <= games; ++wins) {
        if (!covers(eloDifference({wins, games - wins}), lead)) continue;
        const auto won = static_cast<double>(wins);
        const auto lost = static_cast<double>(games - wins);
        covered +=
            std::exp(std::lgamma(won + lost + 1) - std::lgamma(won + 1) - std::lgamma(lost + 1) +
                     won * std::log(share) + lost * std::log(1 - share));
      }
      EXPECT_GT(covered, 0.92) << games << " games, lead " << lead;
      total += covered;
    }
    EXPECT_NEAR(total / 50, 0.95, 0.006) << games << " games";
    std::cout << "coverage at " << games << " games: " << total / 50 << '\n';
  }
}

TEST(Ratings, RecoversRatingsFromTheirExpectedScores) {
  const std::vector<double> truth{350, 50, -100, -300};
  WinTable wins(4, std::vector<double>(4));
  for (std::size_t i = 0; i < 4; ++i) {
    for (std::size_t j = 0; j < 4; ++j) {
      wins[i][j] = i == j ? 0 : double(100 * (i + j)) * shareOfElo(truth[i] - truth[j]);
    }
  }
  const auto ratings = fitRatings(wins);
  for (std::size_t i = 0; i < 4; ++i) EXPECT_NEAR(ratings[i].value, truth[i], 1e-6);
}

TEST(Ratings, ChainsOfSweepsAndUnmetPlayersStayFinite) {
  const auto ratings = fitRatings({{0, 1e6, 0, 0}, {0, 0, 1e6, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}});
  for (const Elo& elo : ratings) EXPECT_TRUE(isFiniteAndOrdered(elo));
  EXPECT_GT(ratings[0].value, ratings[1].value);
  EXPECT_GT(ratings[1].value, ratings[2].value);
}

TEST(Ratings, FittedIntervalsCoverTheTruth95TimesIn100) {
  constexpr int kRuns = 2500;
  const std::vector<double> truth{200, 30, -10, -220};
  battleship::Random random(1);
  for (const std::size_t hosts : {4U, 1U}) {
    int covered = 0;
    for (int run = 0; run < kRuns; ++run) {
      WinTable wins(4, std::vector<double>(4));
      for (std::size_t i = 0; i < hosts; ++i) {
        for (std::size_t j = i + 1; j < 4; ++j) {
          const double share = shareOfElo(truth[i] - truth[j]);
          for (int game = 0; game < 200; ++game) {
            ++(random.unit() < share ? wins[i][j] : wins[j][i]);
          }
        }
      }
      const auto ratings = fitRatings(wins);
      for (std::size_t i = 0; i < 4; ++i) covered += covers(ratings[i], truth[i]) ? 1 : 0;
    }
    EXPECT_NEAR(covered / (4.0 * kRuns), 0.95, 0.01);
    std::cout << (hosts == 1 ? "gauntlet" : "round robin")
              << " coverage: " << covered / (4.0 * kRuns) << '\n';
  }
}

TEST(Sprt, StopsAtWaldsBounds) {
  const SprtState state = sprtState({0, 10, 0.05, 0.1}, {0, 0});
  EXPECT_NEAR(state.lower, -2.2513, 1e-4);
  EXPECT_NEAR(state.upper, 2.8904, 1e-4);
}

TEST(Sprt, WithDrawsErrsAsOftenAsItStates) {
  constexpr int kRuns = 400;
  battleship::Random random(3);
  int errors = 0;
  for (int run = 0; run < kRuns; ++run) {
    const bool isBetter = run % 2 == 0;
    const double win = shareOfElo(isBetter ? 100 : 0) - 0.2;
    Score score;
    auto verdict = SprtState::Verdict::Undecided;
    while (verdict == SprtState::Verdict::Undecided) {
      const double luck = random.unit();
      ++(luck < 0.4 ? score.draws : luck < 0.4 + win ? score.wins : score.losses);
      verdict = sprtState({0, 100, 0.1, 0.1}, score).verdict;
    }
    errors += (verdict == SprtState::Verdict::H1) != isBetter ? 1 : 0;
  }
  EXPECT_NEAR(double(errors) / kRuns, 0.085, 0.035);
}

TEST(Statistics, DrawsAloneAreAnEvenScore) {
  const Elo elo = eloDifference({0, 0, 200});
  EXPECT_EQ(elo.value, 0);
  EXPECT_TRUE(isFiniteAndOrdered(elo));
  EXPECT_LT(elo.high, 20);
}

TEST(Ratings, InARoundRobinTheyFollowTheScores) {
  battleship::Random random(4);
  for (int run = 0; run < 150; ++run) {
    const std::size_t players = 2 + random.below(run % 15 == 0 ? 29U : 8U);
    const int games = 1 + random.below(6);
    // Leads so wide that most runs have sweeps, and many a winless or an unbeaten player.
    std::vector<double> truth(players);
    for (double& elo : truth) elo = 2000 * std::pow(2 * random.unit() - 1, 3);
    WinTable wins(players, std::vector<double>(players));
    for (std::size_t i = 0; i < players; ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        for (int game = 0; game < games; ++game) {
          ++(random.unit() < shareOfElo(truth[i] - truth[j]) ? wins[i][j] : wins[j][i]);
        }
      }
    }
    const auto ratings = fitRatings(wins);
    const auto score = [&](std::size_t i) { return std::reduce(wins[i].begin(), wins[i].end()); };
    for (std::size_t i = 0; i < players; ++i) {
      for (std::size_t j = 0; j < players; ++j) {
        const double lead = ratings[i].value - ratings[j].value;
        ASSERT_EQ(lead > 1e-5, score(i) > score(j)) << "run " << run;
      }
    }
  }
}

}  // namespace
}  // namespace kit
