#pragma once

#include <vector>

#include "battleship/strategies/expert/estimator.h"
#include "battleship/strategies/expert/policy.h"
#include "regression.h"

namespace battleship::tuning {

inline constexpr std::size_t kStateSize = 61;
inline constexpr std::size_t kLuckSize = 94;
inline constexpr std::size_t kChoiceSize = expert::kFeatureCount * expert::kGateCount;

/// One shot of a game.
struct Step {
  /// What the misses still to come may depend on.
  Vector state;
  /// How the answer differed from what was expected, in ways that all have a mean of 0.
  Vector luck;
  /// How the chosen cell's features differ from those expected. Empty if there was no choice.
  Vector choice;
  /// How its score differs.
  float score = 0;
  bool isChasing = false;
  /// The last step of a game has the expected misses of its endgame.
  float misses = 0;
};

/// Plays the policy with some noise, up to the endgame.
class SelfPlay {
 public:
  explicit SelfPlay(const Rules& rules) : rules_(rules), shape_(rules), policy_(rules) {}

  /// A cell's chance of being chosen grows e times for each `temperature` shots that it saves.
  [[nodiscard]] std::vector<Step> play(const Fleet& fleet, const expert::Weights& weights,
                                       float temperature, Random& random);

 private:
  GridPosition choose(const std::vector<expert::Candidate>& candidates, float temperature,
                      Random& random, Step& step) const;

  Rules rules_;
  expert::PlaneShape shape_;
  expert::Policy policy_;
};

}  // namespace battleship::tuning
