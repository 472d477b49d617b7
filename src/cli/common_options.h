#pragma once

#include "battleship/app/match.h"
#include "battleship/bots/time_limits.h"
#include "battleship/core/rules.h"
#include "battleship/strategies/registry.h"
#include "kit/commands/command.h"
#include "kit/data/json.h"
#include "kit/text/text.h"

namespace battleship::cli {

using kit::Arguments, kit::Command, kit::kExitBadInput, kit::kExitDone, kit::kExitFailed,
    kit::Option;
using kit::jsonOption, kit::plainOption, kit::seedOf;

// Options that several commands take, so that each is spelled and read one way.

[[nodiscard]] Option rulesOption();
[[nodiscard]] Option placerOption();
[[nodiscard]] Option seedOption();
[[nodiscard]] Option threadsOption();

/// The command, taking `--names`, which overrides the menu's setting.
[[nodiscard]] Command withShipNames(Command command);
/// The same with `--letters` too and, if it has a full screen, `--theme` and `--no-bell`.
[[nodiscard]] Command withAppearance(Command command, bool hasFullScreen = true);

/// The default rules unless given; refused if no fleet fits them.
[[nodiscard]] Rules rulesOf(const Arguments& arguments, const std::string& option = "rules");
/// Tells standard error if its fleets may not be uniform under `rules`.
[[nodiscard]] Registry::Entry<Placer> placerOf(const Arguments& arguments, const Rules& rules);
/// Every core unless given.
[[nodiscard]] int threadsOf(const Arguments& arguments);
/// The full screen unless `--plain` or `--json` is given, or input or output is no capable
/// terminal.
[[nodiscard]] app::Display displayOf(const Arguments& arguments);

[[nodiscard]] std::string namesOf(const auto& entries, const char* separator) {
  return kit::joined(entries, separator, [](const auto& entry) { return entry.name; });
}

/// Prints `object` as the one line that `--json` allows.
void printJson(const kit::Json& object);

/// The megabytes that `--players` implies.
inline constexpr int kContestMemory = 1024;

[[nodiscard]] Option moveTimeOption();
[[nodiscard]] Option timeBankOption();
[[nodiscard]] Option startTimeOption();
[[nodiscard]] Option memoryOption();
[[nodiscard]] Option noSandboxOption();
[[nodiscard]] std::optional<int> memoryOf(const Arguments& arguments);

/// `limits`, with those that are given in their place.
[[nodiscard]] TimeLimits timeLimitsOf(const Arguments& arguments, TimeLimits limits = {});

}  // namespace battleship::cli
