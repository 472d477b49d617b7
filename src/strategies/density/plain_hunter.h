#pragma once

#include <span>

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

}  // namespace battleship::density
