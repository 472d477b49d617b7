#pragma once

#include "battleship/strategies/adaptive/spots.h"

namespace battleship::adaptive {

/// Returns each spot's probability of holding one of a uniform fleet's other ships, if all that is
/// known is that it has the ships `known`. Any spot that they leave free has some probability.
[[nodiscard]] SpotValues uniformOdds(const Spots& spots, const Fleet& known);

}  // namespace battleship::adaptive
