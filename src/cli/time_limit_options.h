#pragma once

#include "battleship/bots/time_limits.h"
#include "battleship/cli/command.h"

namespace battleship::cli {

[[nodiscard]] Option moveTimeOption();
[[nodiscard]] Option startTimeOption();

/// `limits`, with those that are given in their place.
[[nodiscard]] TimeLimits timeLimitsOf(const Arguments& arguments, TimeLimits limits = {});

}  // namespace battleship::cli
