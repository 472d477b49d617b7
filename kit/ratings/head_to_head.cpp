#include "kit/ratings/ratings.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kit {
namespace {

struct Sample {
  explicit Sample(const Score& score)
      : wins(static_cast<double>(score.wins)),
        losses(static_cast<double>(score.losses)),
        games(static_cast<double>(score.wins + score.losses + score.draws)),
        share((games + wins - losses) / (2 * games)),
        error(std::sqrt((share * (1 - share) - (games - wins - losses) / (4 * games)) / games)) {}

  /// With few wins or few losses, the share is far from normally distributed.
  [[nodiscard]] bool isLarge() const { return std::min(wins, losses) >= 50; }

  double wins;
  double losses;
  double games;
  double share;
  double error;
};

/// What no games at all tell.
constexpr Elo kUnknown{0, -2000, 2000};

double normalBelow(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

/// `error` is that of `share` over so many `games`. A `value` is given since a sweep has none.
Elo wilsonInterval(double value, double share, double error, double games) {
  const double weight = kZ95 * kZ95 / games;
  const double centre = (share + weight / 2) / (1 + weight);
  const double reach = std::hypot(kZ95 * error, weight / 2) / (1 + weight);
  if (share == 1)
    return {value, eloOfShare(centre - reach), 2 * value - eloOfShare(centre - reach)};
  if (share == 0)
    return {value, 2 * value - eloOfShare(centre + reach), eloOfShare(centre + reach)};
  return {value, eloOfShare(centre - reach), eloOfShare(centre + reach)};
}

/// `kZ95` for Student's t, by Fisher's series: within 1% from 3 degrees of freedom on.
double student95(double freedom) {
  return kZ95 + (2.3723 + (2.8225 + (2.5558 + 1.5895 / freedom) / freedom) / freedom) / freedom;
}

}  // namespace

double eloOfShare(double share) { return 400 * std::log10(share / (1 - share)); }

double shareOfElo(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

Elo eloDifference(const Score& score) {
  if (score.wins + score.losses + score.draws == 0) return kUnknown;
  if (score.wins < score.losses) {
    const Elo theirs = eloDifference({score.losses, score.wins, score.draws});
    return {-theirs.value, -theirs.high, -theirs.low};
  }
  const Sample sample(score);
  if (!sample.isLarge()) {
    const double share = sample.share == 1 ? sample.games / (sample.games + 0.5) : sample.share;
    return wilsonInterval(eloOfShare(share), sample.share, sample.error, sample.games);
  }
  // The normal interval, which is the one that fastchess gives.
  const double reach = kZ95 * sample.error;
  return {eloOfShare(sample.share), eloOfShare(sample.share - reach),
          eloOfShare(sample.share + reach)};
}

double likelihoodOfSuperiority(const Score& score) {
  if (score.wins == score.losses) return 0.5;
  const Sample sample(score);
  if (sample.isLarge()) return normalBelow((sample.share - 0.5) / sample.error);
  return normalBelow((sample.wins - sample.losses) / std::sqrt(sample.wins + sample.losses));
}

Score SeriesScore::total() const {
  Score score;
  for (const auto& [series, count] : counts) {
    score.wins += count * series.first;
    score.losses += count * (series.second - series.first);
  }
  return score;
}

// Korn and Graubard's effective sample size, from the spread between the series.
double SeriesScore::effectiveGames() const {
  const Sample sample(total());
  double number = 0;
  double squares = 0;
  for (const auto& [series, count] : counts) {
    const double surplus = double(series.first) - sample.share * double(series.second);
    number += double(count);
    squares += double(count) * surplus * surplus;
  }
  if (number < 2 || sample.error == 0) return number;
  const double variance = squares * number / (number - 1) / (sample.games * sample.games);
  const double inflation = std::max(1.0, variance / (sample.error * sample.error));
  return std::max(number, sample.games / inflation * std::pow(kZ95 / student95(number - 1), 2));
}

Elo eloOfSeries(const SeriesScore& score) {
  if (score.counts.empty()) return kUnknown;
  const double share = Sample(score.total()).share;
  const double games = score.effectiveGames();
  return wilsonInterval(eloDifference(score.total()).value, share,
                        std::sqrt(share * (1 - share) / games), games);
}

double superiorityInSeries(const SeriesScore& score) {
  if (score.counts.empty()) return 0.5;
  return normalBelow((2 * Sample(score.total()).share - 1) * std::sqrt(score.effectiveGames()));
}

}  // namespace kit
