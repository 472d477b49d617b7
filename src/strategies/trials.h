#pragma once

#include <span>

#include "battleship/core/fleet.h"
#include "battleship/strategies/strategy.h"

namespace battleship {

/// Picks the fleet that `seeker` takes longest to sink, by successive halving: each round plays
/// twice as many games against each remaining fleet, and drops the half that was sunk sooner.
[[nodiscard]] Fleet longestLasting(Rules rules, std::span<const Fleet> fleets, Strategy& seeker,
                                   Random& random);

}  // namespace battleship
