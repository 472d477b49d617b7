#include <gtest/gtest.h>

#include <cmath>

#include "battleship/core/random.h"
#include "kit/ratings/ratings.h"

namespace kit {
namespace {

/// Each series has a chance of its own to win a game: `share`, give or take `spread`.
std::uint64_t winsInSeries(battleship::Random& random, double share, double spread, int games) {
  const double own = share + spread * (2 * random.unit() - 1);
  std::uint64_t wins = 0;
  for (int game = 0; game < games; ++game) wins += random.unit() < own ? 1U : 0U;
  return wins;
}

TEST(Series, OfOneGameEachAreJudgedAsGames) {
  SeriesScore series;
  series.counts = {{{1, 1}, 600}, {{0, 1}, 400}};
  EXPECT_NEAR(series.effectiveGames(), 1000, 1e-6);
  EXPECT_NEAR(eloOfSeries(series).low, eloDifference({600, 400}).low, 0.3);
  EXPECT_NEAR(sprtOfSeries({}, series).llr, sprtState({}, {600, 400}).llr, 1e-6);
}

TEST(Series, OneAloneIsOneObservationHoweverLong) {
  SeriesScore series;
  series.add(900, 1000);
  EXPECT_EQ(series.effectiveGames(), 1);
  EXPECT_NEAR(eloOfSeries(series).value, eloOfShare(0.9), 1e-9);
  EXPECT_LT(eloOfSeries(series).low, 0);
  EXPECT_LT(superiorityInSeries(series), 0.9);
  EXPECT_EQ(sprtOfSeries({}, series).verdict, SprtState::Verdict::Undecided);
}

TEST(Series, HeadToHeadIntervalsCoverTheTruthWhereThoseOfGamesDoNot) {
  constexpr int kRuns = 1500;
  battleship::Random random(1);
  for (const int count : {5, 30}) {
    for (const auto& [share, spread] : {std::pair{0.5, 0.0}, {0.6, 0.35}, {0.85, 0.15}}) {
      const auto covers = [truth = eloOfShare(share)](const Elo& elo) {
        return elo.low <= truth && truth <= elo.high ? 1.0 / kRuns : 0;
      };
      double asSeries = 0;
      double asGames = 0;
      for (int run = 0; run < kRuns; ++run) {
        SeriesScore score;
        for (int index = 0; index < count; ++index)
          score.add(winsInSeries(random, share, spread, 40), 40);
        asSeries += covers(eloOfSeries(score));
        asGames += covers(eloDifference(score.total()));
      }
      std::cout << count << " series at " << share << " +/- " << spread << ": coverage " << asSeries
                << ", as games " << asGames << '\n';
      EXPECT_GT(asSeries, 0.935);
      EXPECT_LT(asSeries, count == 5 ? 1.0 : 0.98);
      EXPECT_EQ(asGames<0.8, spread> 0);
    }
  }
}

TEST(Series, FittedIntervalsCoverTheTruth) {
  constexpr int kRuns = 500;
  const std::vector<double> truth{90, 20, -10, -100};
  battleship::Random random(2);
  int covered = 0;
  for (int run = 0; run < kRuns; ++run) {
    WinTable wins(4, std::vector<double>(4));
    WinTable inflation = wins;
    for (std::size_t i = 0; i < 4; ++i) {
      for (std::size_t j = i + 1; j < 4; ++j) {
        SeriesScore score;
        for (int index = 0; index < 20; ++index) {
          score.add(winsInSeries(random, shareOfElo(truth[i] - truth[j]), 0.25, 30), 30);
        }
        wins[i][j] = double(score.total().wins);
        wins[j][i] = double(score.total().losses);
        inflation[i][j] = 600 / score.effectiveGames();
      }
    }
    const auto ratings = fitRatings(wins, inflation);
    for (std::size_t i = 0; i < 4; ++i)
      covered += ratings[i].low <= truth[i] && truth[i] <= ratings[i].high ? 1 : 0;
  }
  std::cout << "fitted coverage in series: " << covered / (4.0 * kRuns) << '\n';
  EXPECT_NEAR(covered / (4.0 * kRuns), 0.96, 0.02);
}

TEST(Series, TheSequentialTestErrsNoMoreOftenThanItStates) {
  constexpr int kRuns = 1000;
  battleship::Random random(3);
  int errors = 0;
  for (int run = 0; run < kRuns; ++run) {
    const bool isBetter = run % 2 == 0;
    SeriesScore score;
    auto verdict = SprtState::Verdict::Undecided;
    while (verdict == SprtState::Verdict::Undecided) {
      score.add(winsInSeries(random, shareOfElo(isBetter ? 80 : 0), 0.35, 10), 10);
      verdict = sprtOfSeries({0, 80, 0.05, 0.05}, score).verdict;
    }
    errors += (verdict == SprtState::Verdict::H1) != isBetter ? 1 : 0;
  }
  std::cout << "errors of the sequential test in series: " << double(errors) / kRuns << '\n';
  EXPECT_NEAR(double(errors) / kRuns, 0.035, 0.025);
}

}  // namespace
}  // namespace kit
