#pragma once

#include <string_view>

#include "parlour/rules/bitboard.h"
#include "parlour/rules/move.h"

namespace parlour {

/// A position of Nine Almonds, in the bottom left 5x5 squares of a bitboard.
struct Almonds {
  static constexpr int kSide = 5;
  static constexpr int kMost = 9;

  Bitboard almonds = 0x0e0e0e00;

  /// 25 of `A` and `-`, with the top row first. Throws `InputError`.
  [[nodiscard]] static Almonds parse(std::string_view squares);

  /// Every jump over a neighbour, in any of eight directions.
  [[nodiscard]] MoveList moves() const;
  [[nodiscard]] Almonds after(Move move) const;
  [[nodiscard]] bool isSolved() const { return almonds == bitAt({2, 2}); }
};

}  // namespace parlour
