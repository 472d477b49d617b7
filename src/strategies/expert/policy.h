#pragma once

#include <array>
#include <vector>

#include "battleship/core/opponent_grid.h"
#include "battleship/strategies/expert/features.h"

namespace battleship::expert {

/// A feature's weight is a sum over these, each times its own weight: 1, how far the game has
/// come, and how nearly the hunt is for the last of the fleet's shortest ships.
inline constexpr std::size_t kGateCount = 3;
using Gates = std::array<float, kGateCount>;

/// The worth of each feature in thousandths of a shot, for hunting and then for chasing.
using Weights = std::array<std::array<float, 2 * kGateCount>, kFeatureCount>;

/// Those tuned for the preset that is most like `rules`.
[[nodiscard]] const Weights& weightsFor(const Rules& rules);

struct Candidate {
  GridPosition cell;
  /// In shots saved; only differences mean anything.
  float score;
};

/// Scores the cells that are worth a thought. The likeliest cell is not always the best: a shot
/// also decides what the later ones will have to cover.
class Policy {
 public:
  explicit Policy(const Rules& rules);

  /// In reading order. A sure hit comes alone, since it costs nothing and can only tell more.
  /// Empty if `map` has no ship on any of `choices`.
  [[nodiscard]] const std::vector<Candidate>& rate(const OpponentGrid& grid, const ShipMap& map,
                                                   const Area& choices, const Weights& weights);

  /// These two describe the position last rated.
  [[nodiscard]] const Features& features() const { return features_; }
  [[nodiscard]] const Gates& gates() const { return gates_; }

 private:
  PlaneShape shape_;
  Features features_;
  Gates gates_{};
  Plane scores_;
  std::vector<Candidate> candidates_;
};

}  // namespace battleship::expert
