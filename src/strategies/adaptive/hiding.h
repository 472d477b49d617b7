#pragma once

#include "battleship/core/random.h"
#include "battleship/strategies/adaptive/search_model.h"

namespace battleship::adaptive {

/// Weights each spot by the time that the shooter takes to find it, to the power of `exponent`. An
/// exponent of 0 is uniform. The weights of each length sum to 1.
[[nodiscard]] SpotValues hidingWeights(const Spots& spots, const SearchModel& searches,
                                       int exponent);

/// A distribution of fleets, in which each is as likely as the product of its spots' weights.
///
/// Where ships may not touch, a sinking reveals the water around the ship. So with `packing` above
/// 0, it also favours fleets whose ships share that water, which leaves more cells to search.
class Hiding {
 public:
  Hiding(const Spots& spots, SpotValues weights, double packing);

  /// Draws a fleet by Gibbs sampling from the legal `fleet`.
  [[nodiscard]] Fleet redrawn(Fleet fleet, Random& random) const;
  /// Returns how many times likelier the legal fleet `one` is than `other`.
  [[nodiscard]] double ratio(const Fleet& one, const Fleet& other) const;

 private:
  /// `room` is what the other ships leave free.
  [[nodiscard]] double weightOf(std::size_t spot, const Area& room) const;

  const Spots& spots_;
  SpotValues weights_;
  /// A ship's weight is multiplied by this for each cell that it alone keeps clear.
  double perCellShown_;
};

}  // namespace battleship::adaptive
