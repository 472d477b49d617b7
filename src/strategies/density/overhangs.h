#pragma once

#include "battleship/core/rules.h"
#include "battleship/strategies/density/heat_kernels.h"

namespace battleship::density {

/// By distance: how many placements along an endless line cover both a cell and the cell that far
/// from it. A fleet has at most 208 cells, so each count fits a byte.
class Overhangs {
 public:
  Overhangs() = default;
  explicit Overhangs(const ShipCounts& ships) {
    int longer = 0;
    int placements = 0;
#pragma GCC unroll 8
    for (int distance = kMaxShipLength - 1; distance >= 0; --distance) {
      longer += ships[distance + 1];
      placements += longer;
      counts_[static_cast<std::size_t>(distance)] = static_cast<std::uint8_t>(placements);
    }
  }

  [[nodiscard]] int operator[](int distance) const {
    return counts_[static_cast<std::size_t>(std::min(distance, kMaxShipLength))];
  }
  /// The placements over a cell, between closed cells at these distances: all that there are, less
  /// those that reach either one. It is 0 for a closed cell, where both distances are 0.
  [[nodiscard]] int placementsBetween(int before, int after) const {
    return counts_[0] - (*this)[before] - (*this)[after] + (*this)[before + after];
  }
  [[nodiscard]] const Table& table() const { return counts_; }

 private:
  Table counts_{};
};

}  // namespace battleship::density
