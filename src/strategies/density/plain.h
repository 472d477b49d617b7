#pragma once

#include <span>

#include "battleship/core/opponent_grid.h"
#include "battleship/core/rules.h"

namespace battleship::density {

/// Does the job of `Hunter` in plain loops, for ships that are too long for its kernels.
class PlainHunter {
 public:
  explicit PlainHunter(const Rules& rules) : rules_(rules) {}

  void reset(unsigned symmetry) {
    open_ = rules_.board();
    symmetry_ = static_cast<int>(symmetry);
  }
  void setAfloat(const ShipCounts& afloat) { afloat_ = afloat; }

  void close(GridPosition cell) { open_.erase(cell); }
  [[nodiscard]] GridPosition bestCell(std::span<const GridPosition> closing);

 private:
  Rules rules_;
  ShipCounts afloat_;
  Area open_;
  int symmetry_ = 0;
};

/// Does the job of `Follower` in plain loops, for ships of any length. Where a hit names its ship,
/// it counts the placements of that ship alone.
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
