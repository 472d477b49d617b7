#pragma once

#include "battleship/core/fleet.h"
#include "battleship/core/random.h"
#include "battleship/strategies/strategy.h"

namespace battleship {

/// Plays one game against `fleet`, a legal one that never fires back, and counts the shots. So a
/// salvo always has a cell for each ship of the rules. Throws `IllegalMove` for an illegal shot.
[[nodiscard]] int shotsToSink(const Rules& rules, const Fleet& fleet, Strategy& strategy,
                              Random& random);

}  // namespace battleship
