#pragma once

#include <atomic>
#include <functional>
#include <stdexcept>
#include <string_view>

#include "battleship/bots/time_limits.h"

namespace battleship {

/// A wait for an outside bot was given up because `BotOptions::cancel` was set. It is no forfeit.
class Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error("stopped while waiting for a bot") {}
};

/// How an outside bot is run. The callbacks come on the thread that is using the bot.
struct BotOptions {
  TimeLimits limits{};
  /// Gets the bot's standard error, raw and in pieces of any size.
  std::function<void(std::string_view)> onErrorOutput{};
  /// Gets each line of the protocol, after `>` if it goes to the bot and `<` if it comes from it.
  std::function<void(char, std::string_view)> onLine{};
  /// If any thread sets this, a wait for the bot soon throws `Cancelled`.
  const std::atomic<bool>* cancel = nullptr;
};

}  // namespace battleship
