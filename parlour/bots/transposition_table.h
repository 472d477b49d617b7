#pragma once

#include <cstdint>
#include <vector>

#include "parlour/rules/move.h"

namespace parlour {

/// What a search has learnt of positions, which other orders of the same moves will reach again.
class TranspositionTable {
 public:
  static constexpr int kInfinity = 30'000;

  struct Entry {
    std::uint64_t key = 0;
    /// A search that was cut short shows only a bound on the score.
    std::int16_t atLeast = -kInfinity;
    std::int16_t atMost = kInfinity;
    std::int16_t depth = 0;
    std::int16_t move = -1;

    /// Whether it makes a search within this window needless, and with what score.
    [[nodiscard]] bool settles(int alpha, int beta) const {
      return atLeast >= beta || atMost <= alpha || atLeast == atMost;
    }
    [[nodiscard]] int score(int beta) const { return atLeast >= beta ? atLeast : atMost; }
  };

  explicit TranspositionTable(int bits) : entries_(std::size_t{1} << bits) {}

  /// A blank entry if the position is unknown.
  [[nodiscard]] Entry find(std::uint64_t key) const {
    const Entry& entry = entries_[key & (entries_.size() - 1)];
    return entry.key == key ? entry : Entry{};
  }

  /// `score` came from a search within the window from `alpha` to `beta`.
  void store(std::uint64_t key, int depth, Move move, int score, int alpha, int beta) {
    entries_[key & (entries_.size() - 1)] = {
        key, static_cast<std::int16_t>(score > alpha ? score : -kInfinity),
        static_cast<std::int16_t>(score < beta ? score : kInfinity),
        static_cast<std::int16_t>(depth), static_cast<std::int16_t>(move)};
  }

 private:
  std::vector<Entry> entries_;
};

}  // namespace parlour
