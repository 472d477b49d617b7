#include "battleship/seat/autopilot.h"

namespace battleship::seat {

Autopilot::~Autopilot() {
  game_.leave();
  thread_.join();
}

void Autopilot::run() {
  const auto hasWork = [this](const View& view) { return bot_.hasWork(view); };
  for (;;) {
    const View view = game_.waitUntil(side_, hasWork);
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

void Autopilot::play(const View& view) {
  const auto [command, fault] = bot_.think(view);
  if (!fault.empty()) game_.warn(fault);
  if (!command) return;
  const auto isOutdated = [&](const View& now) { return now.round != view.round || now.end; };
  const bool isShot = std::holds_alternative<table::Fire>(*command);
  if (game_.happensWithin(isShot ? delay_ : std::chrono::seconds(0), side_, isOutdated)) return;
  game_.send(side_, *command);
}

}  // namespace battleship::seat
