#include "battleship/seat/autopilot.h"

namespace battleship::seat {

Autopilot::~Autopilot() {
  game_.leave();
  thread_.join();
}

void Autopilot::run() {
  isGunner_ = delay_.count() == 0 && bot_.firesInstantly() &&
              game_.seatGunner(side_, [this](const table::View& view) { return think(view); });
  for (;;) {
    const View view = game_.waitUntil(side_, [this](const View& now) { return hasWork(now); });
    if (!hasWork(view)) return;
    try {
      play(view);
    } catch (const IllegalMove&) {
      // The match ended while the bot thought.
    } catch (const std::exception& error) {
      return game_.fail(error);
    }
  }
}

bool Autopilot::hasWork(const View& view) {
  if (isGunner_ && view.mustFire(side_)) return false;
  const std::lock_guard lock(botMutex_);
  return bot_.hasWork(view);
}

table::BotSeat::Decision Autopilot::think(const table::View& view) {
  const std::lock_guard lock(botMutex_);
  return bot_.think(view);
}

void Autopilot::play(const View& view) {
  const auto [command, fault] = think(view);
  if (!fault.empty()) game_.warn(fault);
  if (!command) return;
  const auto isOutdated = [&](const View& now) { return now.round != view.round || now.end; };
  const bool isShot = std::holds_alternative<table::Fire>(*command);
  if (game_.happensWithin(isShot ? delay_ : std::chrono::seconds(0), side_, isOutdated)) return;
  game_.send(side_, *command);
}

}  // namespace battleship::seat
