#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace battleship::adaptive {

/// Estimates a player's bias for each category of one trait: how often they chose it, divided by
/// how often a uniform placer would have. Only the ratios between the biases mean anything.
/// Several models shrink that ratio towards 1, and differ in
/// how strong and how lasting they expect a habit to be. The estimate is their average, in which
/// each model is weighted by its likelihood so far.
class TraitBias {
 public:
  /// `prior` is the probability that an unknown player has a habit in this trait.
  explicit TraitBias(double prior);

  /// Records that the player chose the category `chosen`. `chances` holds each category's
  /// probability for a player with no habit in this trait.
  void observe(std::size_t chosen, const std::vector<double>& chances);
  /// Updates the estimates from the choices since the last call, and decays the counts. Returns the
  /// change in `chanceOfHabit`.
  double endGame();
  /// Moves this share of the way back to the prior.
  void forget(double share);

  /// The bias is 1 for a category that the player chooses as often as chance would.
  [[nodiscard]] double operator[](std::size_t category) const {
    return category < biases_.size() ? biases_[category] : 1;
  }
  /// The probability that the player has any habit in this trait.
  [[nodiscard]] double chanceOfHabit() const { return 1 - posterior_[0]; }

 private:
  struct Count {
    double chosen = 0;
    double expected = 0;

    void operator*=(double share) {
      chosen *= share;
      expected *= share;
    }
  };

  static constexpr std::size_t kModelCount = 6;

  [[nodiscard]] double biasUnder(std::size_t model, std::size_t category) const;

  std::array<double, kModelCount> priors_{};
  std::array<double, kModelCount> posterior_{};
  double lastChanceOfHabit_;
  /// The counts are indexed by category, then by model.
  std::vector<std::array<Count, kModelCount>> counts_;
  std::vector<double> biases_;
};

}  // namespace battleship::adaptive
