#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "battleship/bots/time_limits.h"
#include "battleship/core/rules.h"
#include "kit/process/sandbox.h"

namespace battleship {

/// How a bot did on one rule of the protocol.
struct BotCheck {
  /// A warning is about something that the protocol allows but an author would want to know.
  enum class Result : std::uint8_t { Passed, Warned, Failed, Skipped };

  std::string name;
  std::string rule;
  Result result = Result::Passed;
  /// What went wrong and what to try, or why the rule was skipped.
  std::string detail{};
  /// The last lines of the exchange (`>`, `<`) and of the bot's error output (`!`).
  std::vector<std::string> transcript{};
};

/// `ok`, `warning`, `failed` or `skipped`.
[[nodiscard]] std::string_view toString(BotCheck::Result result);
/// Lines for a terminal.
[[nodiscard]] std::string toString(const BotCheck& check);

struct BotCheckOptions {
  TimeLimits limits{};
  int memoryMegabytes = 0;
  /// If set, the bot is asked to play no others.
  std::optional<Rules> rules{};
  /// What the bot may see; without one, it runs as we do.
  std::shared_ptr<const kit::Sandbox> sandbox{};
};

/// Tries each rule on a fresh run of the bot, and hands over each result as it comes. Throws
/// `InputError` if it cannot be started.
void checkBot(const std::vector<std::string>& command, const BotCheckOptions& options,
              const std::function<void(const BotCheck&)>& onCheck);

}  // namespace battleship
