#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "battleship/core/rules.h"

/// The inner loop of `density`, once in plain C++ and once in AVX2.
///
/// The number of placements across a cell depends only on the ships afloat and on the cell's room:
/// how many free cells, up to four, lie on each side of it. So each cell keeps its room across and
/// its room down in a byte each, a shot takes room away by one AND with a stencil, and a table of
/// 16 bytes turns room into placements.
namespace battleship::density {

/// Half a byte has room for a ship of five cells, and no more.
inline constexpr int kLongest = 5;
inline constexpr int kReach = kLongest - 1;
/// Cells are worked through in blocks, one of which holds a 10x10 board.
inline constexpr std::size_t kBlockCells = 128;
inline constexpr std::size_t kPaddedCells = (kMaxCells / kBlockCells + 1) * kBlockCells;

using Table = std::array<std::uint8_t, 16>;

/// One side's room is half a byte with a bit for each free cell, so AND keeps the lesser room.
constexpr std::uint8_t sideRoom(int freeCells) {
  return static_cast<std::uint8_t>((1 << std::min(freeCells, kReach)) - 1);
}

/// By the larger side. Adding the smaller side gives each of the 15 pairs a slot of its own.
inline constexpr Table kSlotOffset{4, 9, 0, 5, 0, 0, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0};

constexpr std::size_t slotOf(std::size_t side, std::size_t otherSide) {
  return (kSlotOffset[std::max(side, otherSide)] + std::min(side, otherSide)) % 16;
}

/// A byte for each cell. All three are 0 where no ship can be.
template <std::size_t Cells>
struct Planes {
  alignas(32) std::array<std::uint8_t, Cells> across;
  alignas(32) std::array<std::uint8_t, Cells> down;
  /// The cell's slot in `Weights::bonusByKind`.
  alignas(32) std::array<std::uint8_t, Cells> kind;
};

/// What closing the cell at `kPaddedCells` leaves of the others. It is slid over the board.
using Stencil = Planes<2 * kPaddedCells>;

struct Weights {
  Table byRoom;
  /// Added to the two weights by room, though it never more than doubles them.
  Table bonusByKind;
};

/// How the board lies in the planes: any of its symmetries.
struct Orientation {
  int origin;
  int rowStep;
  int columnStep;

  [[nodiscard]] constexpr std::size_t indexOf(GridPosition cell) const {
    return static_cast<std::size_t>(origin + cell.rowIndex() * rowStep +
                                    cell.columnIndex() * columnStep);
  }
};

struct Heat {
  Planes<kPaddedCells> planes;
  Weights weights;
  Orientation orientation;
  std::size_t cells;
  const Stencil* stencil;
};

inline constexpr std::size_t kNoCell = kPaddedCells;

/// An orientation, with the way back from an index to its cell.
struct BoardView {
  BoardView() = default;
  BoardView(const Rules& rules, Orientation chosen) : orientation(chosen) {
    for (const GridPosition cell : rules.board()) cellAt[orientation.indexOf(cell)] = cell;
  }

  Orientation orientation{};
  std::array<GridPosition, kNoCell + 1> cellAt;
};

/// Closes the cells in `closing`. Then gives the first index with the greatest sum of
/// weights, which stops at 255, or `kNoCell` if every sum is 0.
using Kernel = std::size_t (*)(Heat& heat, std::span<const GridPosition> closing);

[[nodiscard]] Kernel portableKernel();
/// Null unless this processor has AVX2.
[[nodiscard]] Kernel avx2Kernel();

}  // namespace battleship::density
