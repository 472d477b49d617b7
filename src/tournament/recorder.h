#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <vector>

#include "battleship/tournament/folder_writer.h"
#include "battleship/tournament/plan.h"
#include "battleship/tournament/scoreboard.h"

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

/// Takes a run's games in order, counts them and stores them. Whatever depends on earlier games is
/// decided here, so that it cannot depend on which thread played them.
class Recorder {
 public:
  explicit Recorder(const Plan& plan) : plan_(plan) {}

  /// Starts to write to the plan's folder. It first counts the games that are there, but for a
  /// series that was cut short: its players' memories are gone, so it is played again. Games up
  /// to `lastKeptGame` are always kept.
  void openFolder();
  void add(GameEntry game);
  void flush();
  void sync();

  [[nodiscard]] const Scoreboard& scoreboard() const { return scoreboard_; }
  [[nodiscard]] const Retirement& retirement() const { return retirement_; }

 private:
  const Plan& plan_;
  Scoreboard scoreboard_{plan_};
  Retirement retirement_{plan_};
  std::unique_ptr<FolderWriter> writer_;
};

/// Cuts the plan's folder back to the games that a resumed run would keep, waits until the disk has
/// them, and returns how many they are.
[[nodiscard]] std::uint64_t settleFolder(const Plan& plan);

}  // namespace battleship
