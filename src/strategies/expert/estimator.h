#pragma once

#include <optional>

#include "battleship/core/random.h"
#include "battleship/strategies/expert/endgame.h"
#include "battleship/strategies/expert/mean_field.h"

namespace battleship::expert {

/// How hard to look at a position. Everything is counted in work, never in time.
struct EstimatorLimits {
  /// Of the mean field, for each move.
  int rounds;
  /// A position with up to this many layouts is listed as an endgame.
  std::size_t endgameLayouts;
  /// For a position that has too many ways to cover its hits.
  std::int64_t samplingWork;
  /// For listing those ways.
  std::int64_t coverWork = MeanField::kCoverWork;
};

/// Finds where the ships are likely to be, as well as its limits allow. One is for one game.
class Estimator {
 public:
  Estimator(const Rules& rules, const EstimatorLimits& limits);

  /// False if it finds no way for the ships to lie.
  [[nodiscard]] bool update(const Puzzle& puzzle, Random& random);

  [[nodiscard]] const ShipMap& map() const { return map_; }
  [[nodiscard]] std::optional<Endgame>& endgame() { return endgame_; }
  /// Rough, unless there is an endgame.
  [[nodiscard]] double layouts() const { return layouts_; }

 private:
  EstimatorLimits limits_;
  MeanField field_;
  ShipMap map_;
  std::optional<Endgame> endgame_;
  double layouts_ = 0;
};

}  // namespace battleship::expert
