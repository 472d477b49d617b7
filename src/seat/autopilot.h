#pragma once

#include <chrono>
#include <thread>

#include "battleship/seat/game.h"
#include "battleship/table/bot_seat.h"

namespace battleship::seat {

/// Runs a bot's seat on a thread of its own, so that screens and heartbeats go on while it thinks.
class Autopilot {
 public:
  /// It waits for `delay` before each shot.
  Autopilot(Game& game, Side side, table::BotSeat bot, std::chrono::milliseconds delay = {})
      : game_(game), side_(side), bot_(std::move(bot)), delay_(delay), thread_([this] { run(); }) {}
  Autopilot(const Autopilot&) = delete;
  Autopilot& operator=(const Autopilot&) = delete;
  /// Leaves the game, and waits for the player's move in progress.
  ~Autopilot();

 private:
  void run();
  void play(const View& view);

  Game& game_;
  Side side_;
  table::BotSeat bot_;
  std::chrono::milliseconds delay_;
  std::thread thread_;
};

}  // namespace battleship::seat
