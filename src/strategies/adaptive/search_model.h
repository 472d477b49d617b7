#pragma once

#include <span>

#include "battleship/core/shot.h"
#include "battleship/strategies/adaptive/spots.h"

namespace battleship::adaptive {

/// What one game says of a shooter's search: for each spot, whether a hunting shot was the first
/// to reach it, and how likely that would have been for someone who hunts at random.
struct Search {
  /// `shots` may be any that a game gave.
  Search(const Spots& spots, std::span<const Shot> shots);

  SpotValues found;
  SpotValues expected;
};

/// Where a shooter looks early and where late, learnt from their games.
class SearchModel {
 public:
  /// Each game multiplies the weight of those before it by `memory`.
  SearchModel(const Spots& spots, double memory)
      : spots_(spots), memory_(memory), found_(spots.size()), expected_(spots.size()) {}

  void learn(const Search& search, double weight = 1);

  /// How many times sooner than at random they find a ship in each spot.
  [[nodiscard]] SpotValues speeds() const;

 private:
  const Spots& spots_;
  double memory_;
  SpotValues found_;
  SpotValues expected_;
};

}  // namespace battleship::adaptive
