#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace parlour {

/// Counted from 0 at the bottom left.
struct Square {
  int x = 0;
  int y = 0;

  friend bool operator==(Square, Square) = default;
};

/// A set of the squares of an 8x8 board, a bit for each, so that one operation acts on them all.
using Bitboard = std::uint64_t;

[[nodiscard]] constexpr int indexOf(Square square) { return 8 * square.y + square.x; }
[[nodiscard]] constexpr Square squareAt(int index) { return {index % 8, index / 8}; }
[[nodiscard]] constexpr Bitboard bitAt(int index) { return Bitboard{1} << index; }
[[nodiscard]] constexpr Bitboard bitAt(Square square) { return bitAt(indexOf(square)); }
[[nodiscard]] constexpr int firstOf(Bitboard squares) { return std::countr_zero(squares); }

/// Adds in pairs, nibbles and bytes. `std::popcount` is a slow call unless the build names a CPU.
[[nodiscard]] constexpr int countOf(Bitboard squares) {
  squares -= squares >> 1 & 0x5555555555555555;
  squares = (squares & 0x3333333333333333) + (squares >> 2 & 0x3333333333333333);
  return static_cast<int>(((squares + (squares >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >>
                          56);
}

inline constexpr Bitboard kBottomRow = 0xff;
inline constexpr Bitboard kTopRow = kBottomRow << 56;
inline constexpr Bitboard kLeftColumn = 0x0101010101010101;
inline constexpr Bitboard kRightColumn = kLeftColumn << 7;

/// For `for (int index : Each{squares})`.
struct Each {
  Bitboard rest;

  [[nodiscard]] constexpr Each begin() const { return *this; }
  [[nodiscard]] static constexpr Each end() { return {0}; }
  constexpr int operator*() const { return firstOf(rest); }
  constexpr void operator++() { rest &= rest - 1; }
  friend bool operator==(Each, Each) = default;
};

struct Direction {
  /// What a step adds to a square's index.
  int step;
  /// The squares from which it would leave the board.
  Bitboard rim;

  /// Moves every square one step.
  constexpr Bitboard operator()(Bitboard squares) const { return std::rotl(squares & ~rim, step); }
};

/// The first four lead to higher indices, and each of the last four is opposite to one of them.
inline constexpr std::array<Direction, 8> kDirections{{{7, kTopRow | kLeftColumn},
                                                       {9, kTopRow | kRightColumn},
                                                       {8, kTopRow},
                                                       {1, kRightColumn},
                                                       {-7, kBottomRow | kRightColumn},
                                                       {-9, kBottomRow | kLeftColumn},
                                                       {-8, kBottomRow},
                                                       {-1, kLeftColumn}}};

}  // namespace parlour
