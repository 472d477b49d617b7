#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "battleship/bots/output_tail.h"
#include "battleship/play/referee.h"
#include "battleship/tournament/error_logs.h"
#include "battleship/tournament/game_batch.h"

namespace battleship {

/// Plays games on one thread, with a copy of each player that is its own.
class Worker {
 public:
  /// What all the workers of a run have in common.
  struct Shared {
    const Registry& registry;
    const Plan& plan;
    ErrorLogs errorLogs{plan};
    /// Set to give up the games in progress.
    std::atomic<bool> stop = false;
  };

  explicit Worker(Shared& shared) : shared_(shared), seats_(shared.plan.players().size()) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  /// The players go first, since a bot's last error output still needs the rest.
  ~Worker();

  /// Makes every player now. Throws `InputError` for one that does not exist or cannot be started.
  void seatEveryone();
  /// Valid until the next call. Throws `Cancelled` if the run stops while a bot is thinking.
  [[nodiscard]] GameEntry play(std::uint64_t game);

 private:
  struct Seat {
    std::unique_ptr<Player> player;
    /// Of the game in progress, or of its last one.
    std::uint64_t game = 0;
    OutputTail errors;
  };

  Player& seat(std::size_t player, std::uint64_t game);
  void explainForfeit(const GameRow& row, const std::string& fault);

  Shared& shared_;
  std::vector<Seat> seats_;
  std::string moves_;
  std::string forfeit_;
  int forfeitsSeen_ = 0;
};

}  // namespace battleship
