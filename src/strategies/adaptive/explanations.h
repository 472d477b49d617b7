#pragma once

#include <array>

#include "battleship/core/opponent_grid.h"
#include "battleship/strategies/adaptive/habits.h"

namespace battleship::adaptive {

/// The ways in which a new fleet may have been placed: uniformly; by the player's habits; or by
/// their habits and a whim of this one game, such as the edge. Each game's answers tell which.
class Explanations {
 public:
  static constexpr std::size_t kCount = 10;
  using Values = std::array<double, kCount>;

  Explanations(const Spots& spots, const Habits& habits);

  /// Call it before the habits learn the same choices.
  void learn(const std::vector<Choice>& choices);

  /// How many times likelier each spot is than `odds` say, which are those of a uniform fleet that
  /// gives the answers in `grid`.
  [[nodiscard]] SpotValues weights(const OpponentGrid& grid, const SpotValues& odds) const;

 private:
  [[nodiscard]] Values weightsOf(std::size_t spot, const Company& company) const;

  const Spots& spots_;
  const Habits& habits_;
  /// How many earlier fleets each has explained.
  Values counts_;
  Values priors_{};
};

}  // namespace battleship::adaptive
