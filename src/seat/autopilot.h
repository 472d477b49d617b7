#pragma once

#include <chrono>
#include <mutex>
#include <thread>

#include "battleship/seat/game.h"
#include "battleship/table/bot_seat.h"

namespace battleship::seat {

/// Runs a bot's seat on a thread of its own, so that screens and heartbeats go on while it thinks.
/// A bot that fires instantly is offered to the game as a `Gunner`, and the thread does the rest.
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
  [[nodiscard]] bool hasWork(const View& view);
  [[nodiscard]] table::BotSeat::Decision think(const table::View& view);
  void play(const View& view);

  Game& game_;
  Side side_;
  std::mutex botMutex_;
  table::BotSeat bot_;
  std::chrono::milliseconds delay_;
  bool isGunner_ = false;
  std::thread thread_;
};

}  // namespace battleship::seat
