#pragma once

#include "parlour/rules/reversi.h"

namespace parlour {

inline constexpr Bitboard kEndRows = kBottomRow | kTopRow;
inline constexpr Bitboard kSideColumns = kLeftColumn | kRightColumn;
inline constexpr Bitboard kCorners = kEndRows & kSideColumns;

/// The squares and their neighbours.
[[nodiscard]] constexpr Bitboard around(Bitboard squares) {
  squares |= (squares & ~kRightColumn) << 1 | (squares & ~kLeftColumn) >> 1;
  return squares | squares << 8 | squares >> 8;
}

/// Those of one player's discs on the rim that can never be turned: in a full side, or in a run
/// from a corner.
[[nodiscard]] constexpr Bitboard stableOnRim(Bitboard discs, Bitboard empties) {
  Bitboard stable = kCorners;
  for (const Bitboard side : {kBottomRow, kTopRow, kLeftColumn, kRightColumn}) {
    if ((side & empties) == 0) stable |= side;
  }
  stable &= discs;
  for (Bitboard before = 0; stable != before;) {
    before = stable;
    stable |= discs & (((stable << 1 | stable >> 1) & kEndRows & ~kCorners) |
                       ((stable << 8 | stable >> 8) & kSideColumns));
  }
  return stable;
}

/// A guess at how well the player to move stands.
[[nodiscard]] int evaluateReversi(const Reversi& position);

}  // namespace parlour
