#pragma once

#include <cstddef>
#include <vector>

namespace battleship::adaptive {

/// Chooses among a few arms by the rewards that they have brought, with arm 0 as the safe one.
///
/// It takes the arm with the highest upper confidence bound on its recent rewards (discounted UCB).
/// But an arm that has been tried n times is barred while its total reward lies more than
/// `kAllowance` * sqrt(n) below n times the safe arm's mean so far. So if the safe arm pays
/// steadily, the regret against it is bounded whatever the other arms pay, even if that is made up
/// to mislead.
class Bandit {
 public:
  static constexpr double kAllowance = 2;

  /// Rewards are in standard deviations of one game. Each arm starts as if it had once brought its
  /// entry of `priors`.
  explicit Bandit(const std::vector<double>& priors);

  [[nodiscard]] std::size_t choose() const;
  void learn(std::size_t arm, double reward);

 private:
  struct Tally {
    double rewards = 0;
    double tries = 0;

    [[nodiscard]] double mean() const { return rewards / tries; }
  };
  struct Arm {
    Tally all;
    Tally recent;
  };

  std::vector<Arm> arms_;
};

}  // namespace battleship::adaptive
