#pragma once

#include "battleship/core/random.h"
#include "battleship/strategies/adaptive/search_model.h"

namespace battleship::adaptive {

/// The time that a shooter takes to find each spot, to the power of `boldness`. Those of each
/// length sum to 1.
[[nodiscard]] SpotValues hidingWeights(const Spots& spots, const SearchModel& searches,
                                       int boldness);

/// A legal fleet whose spots follow `weights`, by Gibbs sampling from `fleet`, a legal one.
[[nodiscard]] Fleet redrawn(const Spots& spots, Fleet fleet, const SpotValues& weights,
                            Random& random);

}  // namespace battleship::adaptive
