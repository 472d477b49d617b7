#pragma once

#include <array>

#include "parlour/rules/move.h"

namespace parlour {

/// Moves that come out best first. Most searches stop after one or two, so they are never sorted.
class MovePicker {
 public:
  void add(Move move, int promise) {
    promises_[moves_.size()] = promise;
    moves_.add(move);
  }
  [[nodiscard]] bool hasMore() const { return taken_ < moves_.size(); }

  Move take() {
    std::size_t best = taken_;
    for (std::size_t index = taken_ + 1; index < moves_.size(); ++index) {
      if (promises_[index] > promises_[best]) best = index;
    }
    const Move move = moves_[best];
    moves_[best] = moves_[taken_];
    promises_[best] = promises_[taken_++];
    return move;
  }

 private:
  MoveList moves_;
  std::array<int, MoveList::kCapacity> promises_;
  std::size_t taken_ = 0;
};

}  // namespace parlour
