#pragma once

#include <array>
#include <vector>

#include "parlour/rules/bitboard.h"
#include "parlour/rules/move.h"

namespace parlour {

/// A position of Checkers, as the player to move sees it. Player 0 is black, and starts at the top.
/// A move is one step or one jump: in a chain of jumps, the same player moves again.
struct Checkers {
  static constexpr Bitboard kDarkSquares = 0xaa55aa55aa55aa55;
  /// Forty moves each.
  static constexpr int kMostIdlePlies = 80;

  Bitboard own = kDarkSquares & ~Bitboard{0} << 40;
  Bitboard other = kDarkSquares & ~Bitboard{0} >> 40;
  Bitboard kings = 0;
  /// The piece that is in the middle of a chain.
  Bitboard jumper = 0;
  int toMove = 0;
  /// Since the last capture, or move of a man.
  int idlePlies = 0;
  /// No jump is compulsory, and a player who cannot move is skipped.
  bool isCasual = false;

  [[nodiscard]] static constexpr Bitboard crowningRow(int player) {
    return player == 0 ? kBottomRow : kTopRow;
  }
  [[nodiscard]] Bitboard piecesOf(int player) const { return player == toMove ? own : other; }

  [[nodiscard]] MoveList jumps() const;
  /// None at the end. In a casual game, `kPass` cuts a chain short or skips a turn.
  [[nodiscard]] MoveList moves() const;
  [[nodiscard]] Checkers after(Move move) const;

  /// At the end: 1 if the player to move has won, -1 if lost, 0 if drawn.
  [[nodiscard]] int finalScore() const;
  [[nodiscard]] std::uint64_t key() const;

 private:
  /// Those of ours that may go in the direction.
  [[nodiscard]] Bitboard movers(Direction direction) const;
  void addSteps(MoveList& list) const;
};

/// Whether the last of a game's positions stands for the third time, or follows too much idling.
[[nodiscard]] bool isDrawn(const std::vector<Checkers>& game);

}  // namespace parlour
