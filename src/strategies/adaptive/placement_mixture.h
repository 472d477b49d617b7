#pragma once

#include <array>

#include "battleship/core/opponent_grid.h"
#include "battleship/strategies/adaptive/habits.h"

namespace battleship::adaptive {

/// A mixture model of how the opponent places a new fleet. Its components are uniform placement,
/// their habits, and their habits times one of eight biases that last a single game, such as for
/// the edge. The answers in a game update each component's probability.
class PlacementMixture {
 public:
  static constexpr std::size_t kCount = 10;
  using Values = std::array<double, kCount>;

  PlacementMixture(const Spots& spots, const Habits& habits);

  /// Updates the mixture's weights. Call it before `Habits` learns the same choices, so that the
  /// habits are judged on a fleet that they have not seen.
  void learn(const std::vector<Choice>& choices);

  /// Returns the factor by which each spot is likelier for this opponent than `odds` say. `odds`
  /// are those of a uniform fleet that gives the answers in `grid`.
  [[nodiscard]] SpotValues weights(const OpponentGrid& grid, const SpotValues& odds) const;

 private:
  [[nodiscard]] Values weightsOf(std::size_t spot, const KnownShips& others) const;

  const Spots& spots_;
  const Habits& habits_;
  /// The mixture's weights, as the decayed number of earlier fleets that each component explains.
  Values counts_;
  Values priors_{};
};

}  // namespace battleship::adaptive
