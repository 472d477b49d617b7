#include "battleship/cli/time_limit_options.h"

#include <fmt/format.h>

#include "battleship/tournament/plan.h"

namespace battleship::cli {

Option moveTimeOption() {
  return {"move-time", "MS",
          fmt::format("an outside bot's time for a fleet or a turn (default: {})",
                      TimeLimits{}.move.count())};
}

Option startTimeOption() {
  return {"start-time", "MS",
          fmt::format("an outside bot's time to say 'ready' (default: {})",
                      TimeLimits{}.start.count())};
}

Option memoryOption() {
  return {"memory", "MB", "the most that an outside bot and its children may use (0: no limit)"};
}

Option noSandboxOption() {
  return {"no-sandbox", "", "do not confine the bots of --players: they can then read your files"};
}

std::optional<int> memoryOf(const Arguments& arguments) {
  return arguments.integer("memory", 0, kMaxMemoryMegabytes);
}

TimeLimits timeLimitsOf(const Arguments& arguments, TimeLimits limits) {
  using std::chrono::milliseconds;
  constexpr int kDay = 86'400'000;
  if (const auto time = arguments.integer("move-time", 1, kDay)) limits.move = milliseconds(*time);
  if (const auto time = arguments.integer("start-time", 1, kDay)) {
    limits.start = milliseconds(*time);
  }
  return limits;
}

}  // namespace battleship::cli
