#pragma once

#include <vector>

#include "battleship/core/fleet.h"
#include "battleship/core/shot.h"

namespace battleship {

/// A finished game as one side saw it, for a `Strategy` or a `Placer` to learn from.
struct PastGame {
  bool won = false;
  /// Empty if someone else placed it.
  Fleet ownFleet{};
  /// As much of it as is known: only the sunken ships, if it was never shown.
  Fleet opponentFleet{};
  /// This side's shots and the opponent's, each in order.
  std::vector<Shot> fired{};
  std::vector<Shot> taken{};

  /// As the opponent saw it, if they were shown this side's fleet.
  [[nodiscard]] PastGame reversed() const { return {!won, opponentFleet, ownFleet, taken, fired}; }
};

}  // namespace battleship
