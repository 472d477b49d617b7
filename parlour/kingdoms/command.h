#pragma once

#include <chrono>
#include <functional>

#include "parlour/frame/game_entry.h"

namespace parlour {

[[nodiscard]] GameEntry kingdomsGame();

namespace kingdoms {

class Session;

// Both go on until the game ends or the user quits, and call `save` as it goes.
void playByLines(Session& session, const std::string& notice, const std::function<void()>& save);
/// `delay` is the pause after each thing that a bot does.
void playOnScreen(Session& session, const std::string& notice, const std::function<void()>& save,
                  std::chrono::milliseconds delay);

}  // namespace kingdoms
}  // namespace parlour
