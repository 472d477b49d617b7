#pragma once

#include "battleship/strategies/registry.h"

namespace battleship::bench {

/// Adds strategies that hunt in one part of the board first, and change that part each game.
void addHunters(Registry& registry);
/// Adds placers that pack their big ships together, or change their habit each game.
void addHiders(Registry& registry);

}  // namespace battleship::bench
