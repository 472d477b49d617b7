#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "parlour/rules/bitboard.h"
#include "parlour/rules/move.h"

namespace parlour {

/// A position of Dots and Boxes. Dots, edges and boxes are all cells of one lattice, as they are on
/// paper, so a box's edges are its four neighbours, and an edge's boxes are two of its own.
class Dots {
 public:
  static constexpr int kLongestSide = 10;
  static constexpr int kMostPlayers = 4;
  /// With a margin, so that an edge on the rim has a box outside, which never gets a second side.
  static constexpr int kStride = 2 * kLongestSide + 6;
  /// From a box to its top, bottom, left and right edges.
  static constexpr std::array<int, 4> kSides{kStride, -kStride, -1, 1};

  Dots(int rows, int columns, int players = 2);

  [[nodiscard]] static constexpr int boxAt(Square square) {
    return (2 * square.y + 3) * kStride + 2 * square.x + 3;
  }
  [[nodiscard]] static constexpr std::array<int, 2> boxesBeside(Move edge) {
    const int across = edge % 2 == 0 ? 1 : kStride;
    return {edge - across, edge + across};
  }

  [[nodiscard]] bool isDrawn(Move edge) const { return at(edge) != 0; }
  /// -1 for a box that is still open.
  [[nodiscard]] int ownerOf(int box) const { return at(box) - 1; }
  [[nodiscard]] int sidesOf(int box) const {
    return at(box - 1) + at(box + 1) + at(box - kStride) + at(box + kStride);
  }
  /// The most sides that a box beside it has: with 3, drawing it takes a box; with 2, it gives one.
  [[nodiscard]] int mostSidesBeside(Move edge) const;

  /// The edges not yet drawn.
  [[nodiscard]] std::vector<Move> moves() const;
  /// Returns the boxes that it completes. If there are any, the same player moves again.
  int draw(Move edge);
  [[nodiscard]] Dots after(Move edge) const;
  /// With two players, the lead of the one to move.
  [[nodiscard]] int finalScore() const { return 2 * boxesOf(toMove) - boxesOf(0) - boxesOf(1); }
  [[nodiscard]] int boxesOf(int player) const { return boxes_[static_cast<std::size_t>(player)]; }

  int rows;
  int columns;
  int players;
  int toMove = 0;

 private:
  [[nodiscard]] int at(int cell) const { return cells_[static_cast<std::size_t>(cell)]; }

  /// 1 for a drawn edge; 1 more than its owner for a box.
  std::array<std::uint8_t, kStride * kStride> cells_{};
  std::array<int, kMostPlayers> boxes_{};
};

}  // namespace parlour
