#pragma once

#include "battleship/core/opponent_grid.h"
#include "battleship/strategies/density/overhangs.h"
#include "battleship/strategies/density/plain_follower.h"

namespace battleship::density {

/// Chooses as `PlainFollower` does, for named hits and for ships of any length. It takes the row
/// and the column of the hit as words, and counts placements without listing them.
class LineFollower {
 public:
  void reset(unsigned symmetry) {
    tieOrder_ = symmetry % 4;
    plain_.reset(symmetry);
  }
  void setAfloat(const ShipCounts& afloat) {
    afloat_ = afloat;
    overhangs_ = Overhangs(afloat);
    plain_.setAfloat(afloat);
  }

  [[nodiscard]] GridPosition bestCell(GridPosition hit, const OpponentGrid& grid,
                                      const Area& unknown) const;

 private:
  [[nodiscard]] GridPosition heaviestSide(GridPosition hit, const OpponentGrid& grid,
                                          const Area& unknown) const;

  unsigned tieOrder_ = 0;
  ShipCounts afloat_;
  Overhangs overhangs_;
  /// For a hit without a name among hits that have one, and for names that contradict each other.
  PlainFollower plain_;
};

}  // namespace battleship::density
