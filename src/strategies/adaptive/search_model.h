#pragma once

#include <span>

#include "battleship/core/random.h"
#include "battleship/core/shot.h"
#include "battleship/strategies/adaptive/spots.h"

namespace battleship::adaptive {

/// One game's evidence about where a shooter searches. For each spot, `found` is 1 if a hunting
/// shot was the first to reach it, and `expected` is what a random hunter would have scored.
struct Search {
  /// Shots that are off the board or repeated are skipped.
  Search(const Spots& spots, std::span<const Shot> shots);

  SpotValues found;
  SpotValues expected;
};

/// Learns from a shooter's games which spots they search early and which late.
class SearchModel {
 public:
  /// Each game multiplies the weight of those before it by `decay`.
  SearchModel(const Spots& spots, double decay)
      : spots_(spots), decay_(decay), found_(spots.size()), expected_(spots.size()) {}

  void learn(const Search& search, double weight = 1);

  /// Returns how many times sooner than a random hunter the shooter finds a ship in each spot.
  [[nodiscard]] SpotValues speeds() const;

 private:
  const Spots& spots_;
  double decay_;
  SpotValues found_;
  SpotValues expected_;
};

/// Weights each spot by the time that the shooter takes to find it, to the power of `exponent`. An
/// exponent of 0 is uniform. The weights of each length sum to 1.
[[nodiscard]] SpotValues hidingWeights(const Spots& spots, const SearchModel& searches,
                                       int exponent);

/// Draws a legal fleet whose spots follow `weights`, by Gibbs sampling from the legal `fleet`.
[[nodiscard]] Fleet redrawn(const Spots& spots, Fleet fleet, const SpotValues& weights,
                            Random& random);

}  // namespace battleship::adaptive
