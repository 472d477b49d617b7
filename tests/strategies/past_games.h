#pragma once

#include "battleship/strategies/shoot_out.h"

namespace battleship {

/// Lets `strategy` sink `fleet`, and returns the game as the shooter saw it.
inline PastGame gameAgainst(const Rules& rules, const Fleet& fleet, Strategy& strategy,
                            Random& random) {
  ShootOut game(rules, fleet);
  game.playOut(strategy, random);
  const auto shots = game.grid().shots();
  return {.won = true, .opponentFleet = fleet, .fired = {shots.begin(), shots.end()}};
}

}  // namespace battleship
