#pragma once

#include <span>
#include <string>
#include <vector>

#include "battleship/core/fleet.h"

namespace battleship::typed {

struct ListedShip {
  Ship ship;
  /// From 0.
  std::size_t line;
};

/// A text, read as a list of ships among titles, headers and comments.
struct ShipList {
  std::vector<ListedShip> ships;
  /// Why they are not a whole, legal fleet; empty if they are.
  std::string problem;
};

[[nodiscard]] ShipList readShipList(std::span<const std::string> lines, const Rules& rules);

}  // namespace battleship::typed
