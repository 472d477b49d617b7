#pragma once

#include "parlour/rules/bitboard.h"
#include "parlour/rules/move.h"

namespace parlour {

/// A position of Reversi, as the player to move sees it. Player 0 is X, or black.
struct Reversi {
  Bitboard own = bitAt({3, 3}) | bitAt({4, 4});
  Bitboard other = bitAt({3, 4}) | bitAt({4, 3});
  int toMove = 0;

  [[nodiscard]] Bitboard discsOf(int player) const { return player == toMove ? own : other; }
  [[nodiscard]] Bitboard empties() const { return ~(own | other); }
  /// Where the player to move may put a disc.
  [[nodiscard]] Bitboard placements() const;
  /// The discs that one put on this empty square would turn; none if that is no move.
  [[nodiscard]] Bitboard flips(int square) const;

  [[nodiscard]] bool allows(Move move) const {
    return move == kPass ? placements() == 0 : (placements() & bitAt(move)) != 0;
  }
  /// `kPass` alone if only the opponent can move, and none at the end.
  [[nodiscard]] MoveList moves() const;
  [[nodiscard]] Reversi after(Move move) const {
    return move == kPass ? Reversi{other, own, 1 - toMove} : after(move, flips(move));
  }
  [[nodiscard]] Reversi after(int square, Bitboard flipped) const {
    return {other ^ flipped, own | flipped | bitAt(square), 1 - toMove};
  }

  /// At the end, the lead in discs of the player to move. Empty squares go to the winner.
  [[nodiscard]] int finalScore() const;
  [[nodiscard]] std::uint64_t key() const;
  friend bool operator==(const Reversi&, const Reversi&) = default;
};

}  // namespace parlour
