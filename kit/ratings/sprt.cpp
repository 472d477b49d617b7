#include <array>
#include <cmath>
#include <span>

#include "kit/ratings/ratings.h"

namespace kit {
namespace {

/// So many observations gave this share of the points.
struct Bin {
  double share;
  double count;
};

/// How much less likely the observations become, as a logarithm, if their true mean must be `mean`.
/// The likeliest such distribution divides each frequency by `1 + slope * (share - mean)`.
double costOfMean(std::span<const Bin> bins, double mean) {
  double low = -1 / (1 - mean);
  double high = 1 / mean;
  for (int step = 0; step < 48; ++step) {
    const double slope = (low + high) / 2;
    double excess = 0;
    for (const auto& [share, count] : bins) excess += count / (1 / (share - mean) + slope);
    (excess > 0 ? low : high) = slope;
  }
  double cost = 0;
  for (const auto& [share, count] : bins) {
    cost += count * std::log1p((low + high) / 2 * (share - mean));
  }
  return cost;
}

SprtState judge(const Sprt& sprt, double llr) {
  SprtState state{llr, std::log(sprt.beta / (1 - sprt.alpha)),
                  std::log((1 - sprt.beta) / sprt.alpha)};
  if (llr <= state.lower) state.verdict = SprtState::Verdict::H0;
  if (llr >= state.upper) state.verdict = SprtState::Verdict::H1;
  return state;
}

}  // namespace

SprtState sprtState(const Sprt& sprt, const Score& score) {
  const double share0 = shareOfElo(sprt.elo0);
  const double share1 = shareOfElo(sprt.elo1);
  const auto wins = static_cast<double>(score.wins);
  const auto losses = static_cast<double>(score.losses);
  if (score.draws == 0) {
    return judge(sprt,
                 wins * std::log(share1 / share0) + losses * std::log((1 - share1) / (1 - share0)));
  }
  const std::array<Bin, 3> bins{{{1, wins}, {0, losses}, {0.5, static_cast<double>(score.draws)}}};
  return judge(sprt, costOfMean(bins, share0) - costOfMean(bins, share1));
}

SprtState sprtOfSeries(const Sprt& sprt, const SeriesScore& score) {
  std::vector<Bin> bins;
  for (const auto& [series, count] : score.counts) {
    bins.push_back({double(series.first) / double(series.second), double(count)});
  }
  return judge(sprt,
               costOfMean(bins, shareOfElo(sprt.elo0)) - costOfMean(bins, shareOfElo(sprt.elo1)));
}

}  // namespace kit
