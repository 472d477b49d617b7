#pragma once

#include "battleship/strategies/density/heat_kernels.h"
#include "battleship/strategies/density/overhangs.h"

/// The inner loop of `density` for ships of up to eight cells, in plain C++ and in AVX2.
///
/// Each cell keeps its distance to the nearest closed cell on each side, in a byte each. A shot
/// shortens those by a minimum with a stencil, and `Overhangs` turns them into placements.
namespace battleship::density {

/// The ways are left, right, up and down. Distances stop at `kMaxShipLength`.
template <std::size_t Cells>
using Distances = std::array<std::array<std::uint8_t, Cells>, 4>;

/// The distances to the cell at `kPaddedCells`. It is slid over the board.
using LongStencil = Distances<2 * kPaddedCells>;

struct LongHeat {
  alignas(32) Distances<kPaddedCells> distances;
  Overhangs overhangs;
  Orientation orientation;
  std::size_t cells;
  const LongStencil* stencil;
};

/// Closes the cells in `closing`. Then gives the first index that the most placements cross, or
/// `kNoCell` if there are none.
using LongKernel = std::size_t (*)(LongHeat& heat, std::span<const GridPosition> closing);

[[nodiscard]] LongKernel portableLongKernel();
/// Null unless this processor has AVX2.
[[nodiscard]] LongKernel avx2LongKernel();

}  // namespace battleship::density
