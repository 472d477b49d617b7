#pragma once

#include <span>

#include "battleship/core/fleet.h"
#include "battleship/strategies/strategy.h"

namespace battleship {

/// Holds trials among `fleets`. In each round `seeker` plays against those still in, for twice as
/// many games as before, and the half that it sank sooner drops out.
[[nodiscard]] Fleet longestLasting(Rules rules, std::span<const Fleet> fleets, Strategy& seeker,
                                   Random& random);

}  // namespace battleship
