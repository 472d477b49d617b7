#pragma once

#include "battleship/core/random.h"
#include "battleship/strategies/adaptive/search_model.h"

namespace battleship::adaptive {

/// Weights each spot by the time that the shooter takes to find it, to the power of `exponent`. An
/// exponent of 0 is uniform. The weights of each length sum to 1.
[[nodiscard]] SpotValues hidingWeights(const Spots& spots, const SearchModel& searches,
                                       int exponent);

/// Draws a legal fleet whose spots follow `weights`, by Gibbs sampling from the legal `fleet`.
[[nodiscard]] Fleet redrawn(const Spots& spots, Fleet fleet, const SpotValues& weights,
                            Random& random);

}  // namespace battleship::adaptive
