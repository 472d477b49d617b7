#pragma once

#include <vector>

#include "battleship/core/rules.h"
#include "battleship/core/shot.h"

namespace battleship::adaptive {

/// Some games of `density` against uniform fleets. They give a scale for what is a long game under
/// any rules. The seed is fixed, so they depend on the rules alone.
struct Baseline {
  explicit Baseline(Rules rules);

  /// Returns by how many standard deviations a game of that many shots is longer than the mean.
  [[nodiscard]] double standardScore(double shots) const { return (shots - mean) / deviation; }

  std::vector<std::vector<Shot>> games;
  double mean = 0;
  double deviation = 0;
};

}  // namespace battleship::adaptive
