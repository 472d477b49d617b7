#pragma once

#include "battleship/bots/time_limits.h"
#include "battleship/cli/common_options.h"

namespace battleship::cli {

/// The megabytes that `--players` implies.
inline constexpr int kContestMemory = 1024;

[[nodiscard]] Option moveTimeOption();
[[nodiscard]] Option startTimeOption();
[[nodiscard]] Option memoryOption();
[[nodiscard]] Option noSandboxOption();
[[nodiscard]] std::optional<int> memoryOf(const Arguments& arguments);

/// `limits`, with those that are given in their place.
[[nodiscard]] TimeLimits timeLimitsOf(const Arguments& arguments, TimeLimits limits = {});

}  // namespace battleship::cli
