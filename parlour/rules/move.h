#pragma once

#include <array>
#include <cassert>
#include <cstddef>

namespace parlour {

/// The square of a disc, the edge of a box, or the two squares of `moveBetween`.
using Move = int;
inline constexpr Move kPass = 64 * 64;
/// No move on the board: the player gives up the game.
inline constexpr Move kResign = kPass + 1;

[[nodiscard]] constexpr Move moveBetween(int from, int to) { return 64 * from + to; }
[[nodiscard]] constexpr int originOf(Move move) { return move / 64; }
[[nodiscard]] constexpr int targetOf(Move move) { return move % 64; }

/// A list that needs no allocation, since a search makes millions.
class MoveList {
 public:
  /// Nine almonds, each with eight ways to jump.
  static constexpr std::size_t kCapacity = 72;

  // Not `= default`, with which `return {}` would clear the whole array.
  MoveList() {}

  void add(Move move) {
    assert(size_ < moves_.size());
    moves_[size_++] = move;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] const Move* begin() const { return moves_.data(); }
  [[nodiscard]] const Move* end() const { return begin() + size_; }
  Move& operator[](std::size_t index) { return moves_[index]; }
  Move operator[](std::size_t index) const { return moves_[index]; }

 private:
  std::array<Move, kCapacity> moves_;
  std::size_t size_ = 0;
};

}  // namespace parlour
