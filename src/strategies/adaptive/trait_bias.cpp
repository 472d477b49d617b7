#include "battleship/strategies/adaptive/trait_bias.h"

#include <utility>

#include "battleship/strategies/adaptive/spots.h"

namespace battleship::adaptive {
namespace {

struct Model {
  /// The model's prior probability, given that the player has a habit.
  double prior;
  /// The model adds this to both counts, so a larger one shrinks the bias more towards 1.
  double pseudoCount;
  /// The counts are multiplied by this after each game.
  double decay;
};

constexpr std::array<Model, 6> kModels{{
    {0, 1, 0},  // No habit.
    {0.35, 12, 0.995},
    {0.3, 2, 0.995},
    {0.2, 0.3, 0.995},
    {0.1, 2, 0.93},
    {0.05, 0.7, 0.7},
}};

/// The probability that a player changes their habits between two games.
constexpr double kChanceOfChange = 0.01;

}  // namespace

TraitBias::TraitBias(double prior) : lastChanceOfHabit_(prior) {
  for (std::size_t model = 0; model < kModelCount; ++model)
    priors_[model] = prior * kModels[model].prior;
  priors_[0] = 1 - prior;
  posterior_ = priors_;
}

double TraitBias::biasUnder(std::size_t model, std::size_t category) const {
  const Count& count = counts_[category][model];
  return (count.chosen + kModels[model].pseudoCount) /
         (count.expected + kModels[model].pseudoCount);
}

void TraitBias::observe(std::size_t chosen, const std::vector<double>& chances) {
  if (counts_.size() < chances.size()) counts_.resize(chances.size());
  for (std::size_t model = 1; model < kModelCount; ++model) {
    double meanBias = 0;
    for (std::size_t category = 0; category < chances.size(); ++category) {
      if (chances[category] > 0) meanBias += chances[category] * biasUnder(model, category);
    }
    posterior_[model] *= biasUnder(model, chosen) / meanBias;
    // Dividing by the mean makes the ratio of the counts tend to the biases of highest likelihood,
    // also where the categories on offer differ from choice to choice.
    for (std::size_t category = 0; category < chances.size(); ++category)
      counts_[category][model].expected += chances[category] / meanBias;
    ++counts_[chosen][model].chosen;
  }
  normalise(posterior_);
}

void TraitBias::forget(double share) {
  for (std::size_t model = 0; model < kModelCount; ++model) {
    posterior_[model] += share * (priors_[model] - posterior_[model]);
    for (auto& counts : counts_) counts[model] *= 1 - share;
  }
}

double TraitBias::endGame() {
  biases_.assign(counts_.size(), 0);
  for (std::size_t model = 0; model < kModelCount; ++model) {
    posterior_[model] += kChanceOfChange * (priors_[model] - posterior_[model]);
    for (std::size_t category = 0; category < counts_.size(); ++category) {
      biases_[category] += posterior_[model] * biasUnder(model, category);
      counts_[category][model] *= kModels[model].decay;
    }
  }
  return chanceOfHabit() - std::exchange(lastChanceOfHabit_, chanceOfHabit());
}

}  // namespace battleship::adaptive
