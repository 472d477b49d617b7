#pragma once

#include <memory>
#include <span>

#include "battleship/core/rules.h"
#include "battleship/strategies/density/long_kernels.h"

namespace battleship::density {

/// Does the job of `Hunter` for fleets with ships of more than `kLongest` cells. It goes by the
/// count of placements alone, and leans toward no cell.
class LongHunter {
 public:
  LongHunter(const Rules& rules, LongKernel kernel);

  void reset(unsigned symmetry);
  void setAfloat(const ShipCounts& afloat) { heat_.overhangs = Overhangs(afloat); }

  void close(GridPosition cell) { kernel_(heat_, {&cell, 1}); }
  [[nodiscard]] GridPosition bestCell(std::span<const GridPosition> closing) {
    return cellAt_[kernel_(heat_, closing)];
  }

 private:
  struct Tables;

  LongHeat heat_{};
  LongKernel kernel_;
  const GridPosition* cellAt_ = nullptr;
  /// Shared with copies, which a salvo makes.
  std::shared_ptr<const Tables> tables_;
};

}  // namespace battleship::density
