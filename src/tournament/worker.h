#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "battleship/bots/bot_player.h"
#include "battleship/bots/transcript.h"
#include "battleship/tournament/confinement.h"
#include "battleship/tournament/error_logs.h"
#include "battleship/tournament/fingerprints.h"
#include "battleship/tournament/packed_games.h"
#include "kit/process/output_tail.h"

namespace battleship {

/// Plays games on one thread, with a copy of each player that is its own.
class Worker {
 public:
  /// What all the workers of a run have in common. The callbacks come on their threads.
  struct Shared {
    const Registry& registry;
    const Plan& plan;
    Directories directories;
    /// Optional. Gets a player's lines of the protocol (`>`, `<`) and its raw error output (`!`).
    std::function<void(std::size_t, char, std::string_view)> onTraffic{};
    /// Empty if the bots are not confined.
    Sandboxes sandboxes{};
    ErrorLogs errorLogs{plan};
    /// Set to give up the games in progress.
    std::atomic<bool> stop = false;
  };

  explicit Worker(Shared& shared) : shared_(shared), seats_(shared.plan.players().size()) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  /// The players go first, since a bot's last error output still needs the rest.
  ~Worker();

  /// Makes every current player now. Throws `InputError` for one that does not exist or cannot be
  /// started.
  void seatEveryone();
  /// Throws `PlayerFault` unless that seated, outside bot says `ready`.
  void greet(std::size_t player) { seats_[player].bot->greet(); }
  /// A series' games must come in order, with no other between them. The result is valid until the
  /// next call. Throws `Cancelled` if the run stops while a bot is thinking.
  [[nodiscard]] GameEntry play(std::uint64_t game);

 private:
  struct Seat {
    std::unique_ptr<Player> player;
    /// The same, if it is an outside bot.
    BotPlayer* bot = nullptr;
    bool learns = false;
    /// The series that it has played in, or 0.
    std::uint64_t series = 0;
    /// Of the game in progress, or of its last one.
    std::uint64_t game = 0;
    kit::OutputTail errors;
    Transcript transcript;
    /// Of all the games of this run of the bot, since one that fails on `end` forfeits a later
    /// game.
    kit::OutputTail allErrors;

    void vacate() {
      bot = nullptr;
      player.reset();
      series = 0;
    }
  };

  void fill(std::size_t player);
  Player* prepare(const Slot& slot, Side side, std::uint64_t game);
  void explainForfeit(const GameRow& row, const std::string& fault, bool failedOnEnd);
  void checkIdleMemory();

  Shared& shared_;
  std::vector<Seat> seats_;
  std::string moves_;
  std::string forfeit_;
  std::chrono::steady_clock::time_point nextMemoryCheck_;
};

}  // namespace battleship
