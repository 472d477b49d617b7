#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string_view>

#include "battleship/bots/time_limits.h"
#include "kit/process/sandbox.h"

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
  /// The most that it and its children may use; 0 for no limit.
  int memoryMegabytes = 0;
  /// Where it runs, as an absolute path; empty for the current folder.
  std::filesystem::path directory{};
  /// What it may see; without one, it runs as we do.
  std::shared_ptr<const kit::Sandbox> sandbox{};
};

}  // namespace battleship
