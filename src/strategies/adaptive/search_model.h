#pragma once

#include <span>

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
  /// Counts a search without making the others older.
  void add(const Search& search, double weight);

  /// Returns how many times sooner than a random hunter the shooter finds a ship in each spot.
  [[nodiscard]] SpotValues speeds() const;

 private:
  const Spots& spots_;
  double decay_;
  SpotValues found_;
  SpotValues expected_;
};

}  // namespace battleship::adaptive
