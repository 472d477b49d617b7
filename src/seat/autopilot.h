#pragma once

#include <chrono>
#include <memory>
#include <thread>

#include "battleship/play/player.h"
#include "battleship/seat/game.h"

namespace battleship {

/// Lets a `Player` make one side's moves, on a thread of its own, so that screens and heartbeats
/// go on while it thinks.
class Autopilot {
 public:
  struct Options {
    std::uint64_t seed = 0;
    /// Before each shot.
    std::chrono::milliseconds delay{0};
    /// Used in place of the player's own fleet, if set.
    FleetSource fleet{};
  };

  Autopilot(Game& game, Side side, std::unique_ptr<Player> player, Options options);
  Autopilot(const Autopilot&) = delete;
  Autopilot& operator=(const Autopilot&) = delete;
  /// Leaves the game, and waits for the player's move in progress.
  ~Autopilot();

 private:
  void run();
  void handle(const GameState& state);
  void reportEvents(const GameState& state);
  void move(const GameState& state);
  void forfeit(const PlayerFault& fault);

  Game& game_;
  Side side_;
  std::unique_ptr<Player> player_;
  Options options_;
  int round_ = 0;
  std::size_t eventsReported_ = 0;
  bool endReported_ = false;
  bool hasFailed_ = false;
  std::thread thread_;
};

}  // namespace battleship
