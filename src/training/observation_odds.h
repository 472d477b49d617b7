#pragma once

#include "battleship/strategies/odds.h"
#include "battleship/training/observation.h"

namespace battleship::training {

/// Each cell's chance over the layouts that fit some reading of the observation. `Odds::layouts`
/// stays empty. Where the readings are too many, the chances are a guide, with `kUnknownError`.
/// Throws `InputError` if no layout fits.
[[nodiscard]] Odds computeOdds(const Rules& rules, const Observation& observation, Effort effort,
                               std::uint64_t seed);

}  // namespace battleship::training
