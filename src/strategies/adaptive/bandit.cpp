#include "battleship/strategies/adaptive/bandit.h"

#include <cmath>

namespace battleship::adaptive {
namespace {

/// An opponent who learns soon spoils an arm that did well, so an arm's older rewards fade quickly
/// as it is tried again. The others fade slowly, which in time earns each another try.
constexpr double kOwnDecay = 0.9;
constexpr double kIdleDecay = 0.99;
constexpr double kExploration = 1;

}  // namespace

Bandit::Bandit(const std::vector<double>& priors) {
  arms_.reserve(priors.size());
  for (const double prior : priors) arms_.push_back({{prior, 1}, {prior, 1}});
}

std::size_t Bandit::choose() const {
  const auto upperBound = [](const Tally& tally, double width) {
    return tally.mean() + width / std::sqrt(tally.tries);
  };
  std::size_t best = 0;
  for (std::size_t arm = 1; arm < arms_.size(); ++arm) {
    if (upperBound(arms_[arm].all, kAllowance) >= arms_[0].all.mean() &&
        upperBound(arms_[arm].recent, kExploration) > upperBound(arms_[best].recent, kExploration))
      best = arm;
  }
  return best;
}

void Bandit::learn(std::size_t arm, double reward) {
  for (std::size_t other = 0; other < arms_.size(); ++other) {
    const double decay = other == arm ? kOwnDecay : kIdleDecay;
    arms_[other].recent.rewards *= decay;
    arms_[other].recent.tries *= decay;
  }
  for (Tally* tally : {&arms_[arm].all, &arms_[arm].recent}) {
    tally->rewards += reward;
    ++tally->tries;
  }
}

}  // namespace battleship::adaptive
