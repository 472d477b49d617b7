#include "battleship/strategies/adaptive/liking.h"

#include <utility>

#include "battleship/strategies/adaptive/spots.h"

namespace battleship::adaptive {
namespace {

struct Theory {
  /// Given that there is a habit.
  double prior;
  /// The choices by chance that it adds to each count.
  double doubt;
  /// What is left of the counts after a game.
  double memory;
};

constexpr std::array<Theory, 6> kTheories{{
    {0, 1, 0},  // No habit.
    {0.35, 12, 0.995},
    {0.3, 2, 0.995},
    {0.2, 0.3, 0.995},
    {0.1, 2, 0.93},
    {0.05, 0.7, 0.7},
}};

/// The chance that a player changes their ways between two games.
constexpr double kChange = 0.01;

}  // namespace

Liking::Liking(double prior) : lastCertainty_(prior) {
  for (std::size_t theory = 0; theory < kTheoryCount; ++theory)
    priors_[theory] = prior * kTheories[theory].prior;
  priors_[0] = 1 - prior;
  beliefs_ = priors_;
}

double Liking::likingUnder(std::size_t theory, std::size_t kind) const {
  const Count& count = counts_[kind][theory];
  return (count.chosen + kTheories[theory].doubt) / (count.expected + kTheories[theory].doubt);
}

void Liking::observe(std::size_t chosen, const std::vector<double>& chances) {
  if (counts_.size() < chances.size()) counts_.resize(chances.size());
  for (std::size_t theory = 1; theory < kTheoryCount; ++theory) {
    double meanLiking = 0;
    for (std::size_t kind = 0; kind < chances.size(); ++kind) {
      if (chances[kind] > 0) meanLiking += chances[kind] * likingUnder(theory, kind);
    }
    beliefs_[theory] *= likingUnder(theory, chosen) / meanLiking;
    for (std::size_t kind = 0; kind < chances.size(); ++kind)
      counts_[kind][theory].expected += chances[kind];
    ++counts_[chosen][theory].chosen;
  }
  normalise(beliefs_);
}

void Liking::forget(double share) {
  for (std::size_t theory = 0; theory < kTheoryCount; ++theory) {
    beliefs_[theory] += share * (priors_[theory] - beliefs_[theory]);
    for (auto& counts : counts_) counts[theory] *= 1 - share;
  }
}

double Liking::endGame() {
  likings_.assign(counts_.size(), 0);
  for (std::size_t theory = 0; theory < kTheoryCount; ++theory) {
    beliefs_[theory] += kChange * (priors_[theory] - beliefs_[theory]);
    for (std::size_t kind = 0; kind < counts_.size(); ++kind) {
      likings_[kind] += beliefs_[theory] * likingUnder(theory, kind);
      counts_[kind][theory] *= kTheories[theory].memory;
    }
  }
  return certainty() - std::exchange(lastCertainty_, certainty());
}

}  // namespace battleship::adaptive
