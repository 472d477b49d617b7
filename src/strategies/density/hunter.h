#pragma once

#include <memory>
#include <span>

#include "battleship/core/random.h"
#include "battleship/core/rules.h"
#include "battleship/strategies/density/heat_kernels.h"

namespace battleship::density {

/// Looks for a new ship, at the open cell that the most placements cross.
class Hunter {
 public:
  Hunter(const Rules& rules, Kernel kernel);

  /// Opens every cell. Ties go to the first cell of the board as seen under `symmetry`, 0 to 7.
  void reset(unsigned symmetry);
  void setAfloat(const ShipCounts& afloat);

  void close(GridPosition cell) { kernel_(heat_, {&cell, 1}); }
  /// Closes the cells in `closing` first. Not valid if no ship afloat fits anywhere.
  [[nodiscard]] GridPosition bestCell(std::span<const GridPosition> closing) {
    return cellAt_[kernel_(heat_, closing)];
  }

 private:
  struct Tables;

  Heat heat_{};
  Kernel kernel_;
  bool prefersEdge_;
  const GridPosition* cellAt_ = nullptr;
  /// Shared with copies, which a salvo makes.
  std::shared_ptr<const Tables> tables_;
};

}  // namespace battleship::density
