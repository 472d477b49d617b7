#pragma once

#include <cstdint>

#include "battleship/core/opponent_grid.h"

namespace battleship::density {

/// Finishes off ships. It counts the placements through an open hit, each weighing more for every
/// other open hit that it covers, and names the nearest unknown cell on the heaviest side.
class Follower {
 public:
  /// `symmetry`, 0 to 7, sets the order of the sides in a tie.
  void reset(unsigned symmetry) { tieOrder_ = symmetry % 4; }
  void setAfloat(const ShipCounts& afloat);

  /// Not valid if no ship afloat can cover `hit`.
  [[nodiscard]] GridPosition bestCell(GridPosition hit, const OpponentGrid& grid,
                                      const Area& unknown) const;

 private:
  unsigned tieOrder_ = 0;
  /// 16 bits for each length, in the opposite order to the weights, so that the top of their
  /// product is the sum over all ships.
  std::uint64_t afloat_ = 0;
};

}  // namespace battleship::density
