#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "battleship/tournament/plan.h"

namespace battleship {

/// Counts each player's forfeits in a row, in game order, for `--retire-after`.
class Retirement {
 public:
  explicit Retirement(const Plan& plan)
      : limit_(plan.settings().retireAfter), streaks_(plan.players().size()) {}

  void add(const GameRow& row) {
    if (limit_ == 0) return;
    // A win without a shot proves nothing, or two broken bots would keep each other in.
    if (row.shots[row.outcome.winner] > 0) streaks_[row.winner()] = 0;
    streaks_[row.loser()] = row.isForfeit() ? streaks_[row.loser()] + 1 : 0;
  }

  /// The side that forfeits a later game unplayed; of two, the first mover. For any thread.
  [[nodiscard]] std::optional<Side> retiredSide(const Pairing& players) const {
    for (const Side side : kSides) {
      if (limit_ > 0 && streaks_[players[side]] >= limit_) return side;
    }
    return std::nullopt;
  }

 private:
  std::uint64_t limit_;
  std::vector<std::atomic<std::uint64_t>> streaks_;
};

}  // namespace battleship
