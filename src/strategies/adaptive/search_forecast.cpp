#include "battleship/strategies/adaptive/search_forecast.h"

#include <algorithm>

#include "battleship/strategies/adaptive/hiding.h"

namespace battleship::adaptive {
namespace {

/// Each game is scored as if the fleet had been hidden with this exponent.
constexpr int kTrialExponent = 6;
constexpr double kGainDecay = 0.9;

}  // namespace

SearchForecast::SearchForecast(const Spots& spots, const SearchModel& prior)
    : spots_(spots), models_(prior) {}

void SearchForecast::learn(const Search& search) {
  best_ = 0;
  for (std::size_t index = 0; index < scores_.size(); ++index) {
    score(models_.due(index + 1), search, scores_[index]);
    if (scores_[index].gain() > gain()) best_ = index;
  }
  models_.learn([&](SearchModel& model) { model.learn(search); });
}

void SearchForecast::score(const SearchModel& model, const Search& search, Score& score) const {
  const SpotValues weights = hidingWeights(spots_, model, kTrialExponent);
  score.found *= kGainDecay;
  score.expected = std::max(score.expected * kGainDecay, 1e-9);
  for (const int length : spots_.lengths()) {
    double expected = 0;
    double anyFound = 0;
    double anyExpected = 1e-9;
    for (auto [spot, end] = spots_.ofLength(length); spot < end; ++spot) {
      score.found += weights[spot] * search.found[spot];
      expected += weights[spot] * search.expected[spot];
      anyFound += search.found[spot];
      anyExpected += search.expected[spot];
    }
    score.expected += expected * anyFound / anyExpected;
  }
}

}  // namespace battleship::adaptive
