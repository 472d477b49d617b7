#pragma once

#include "battleship/core/opponent_grid.h"
#include "battleship/core/rules.h"

namespace battleship::density {

/// Does the job of `Follower` in plain loops, for ships of any length. Where a hit names its ship,
/// it counts the placements of that ship alone. It takes any answers, however odd.
class PlainFollower {
 public:
  void reset(unsigned symmetry) { tieOrder_ = symmetry % 4; }
  void setAfloat(const ShipCounts& afloat) { afloat_ = afloat; }

  [[nodiscard]] GridPosition bestCell(GridPosition hit, const OpponentGrid& grid,
                                      const Area& unknown) const;

 private:
  unsigned tieOrder_ = 0;
  ShipCounts afloat_;
};

}  // namespace battleship::density
