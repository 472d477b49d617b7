#include "battleship/tournament/statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace battleship {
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

Elo wilsonInterval(const Sample& sample) {
  const double weight = kZ95 * kZ95 / sample.games;
  const double centre = (sample.share + weight / 2) / (1 + weight);
  const double reach = std::hypot(kZ95 * sample.error, weight / 2) / (1 + weight);
  if (sample.wins == sample.games) {
    const double value = eloOfShare(sample.games / (sample.games + 0.5));
    const double low = eloOfShare(centre - reach);
    return {value, low, 2 * value - low};
  }
  return {eloOfShare(sample.share), eloOfShare(centre - reach), eloOfShare(centre + reach)};
}

}  // namespace

double eloOfShare(double share) { return 400 * std::log10(share / (1 - share)); }

double shareOfElo(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

Elo eloDifference(const Score& score) {
  if (score.wins + score.losses == 0) return kUnknown;
  if (score.wins < score.losses) {
    const Elo theirs = eloDifference({score.losses, score.wins, score.draws});
    return {-theirs.value, -theirs.high, -theirs.low};
  }
  const Sample sample(score);
  if (!sample.isLarge()) return wilsonInterval(sample);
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

SprtState sprtState(const Sprt& sprt, const Score& score) {
  const double share0 = shareOfElo(sprt.elo0);
  const double share1 = shareOfElo(sprt.elo1);
  SprtState state;
  state.llr = static_cast<double>(score.wins) * std::log(share1 / share0) +
              static_cast<double>(score.losses) * std::log((1 - share1) / (1 - share0));
  state.lower = std::log(sprt.beta / (1 - sprt.alpha));
  state.upper = std::log((1 - sprt.beta) / sprt.alpha);
  if (state.llr <= state.lower) state.verdict = SprtState::Verdict::H0;
  if (state.llr >= state.upper) state.verdict = SprtState::Verdict::H1;
  return state;
}

}  // namespace battleship
