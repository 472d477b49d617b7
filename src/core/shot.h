#pragma once

#include <cstdint>
#include <string>

#include "battleship/core/grid_position.h"

namespace battleship {

/// A shot with its answer.
struct Shot {
  enum class Impact : std::uint8_t { NONE, HIT, SUNKEN };

  GridPosition position;
  Impact impact = Impact::NONE;
  /// The sunken ship's length where that was announced, and otherwise 0.
  std::uint8_t sunkLength = 0;

  [[nodiscard]] constexpr bool isHit() const { return impact != Impact::NONE; }
  [[nodiscard]] constexpr bool isSinking() const { return impact == Impact::SUNKEN; }

  friend constexpr bool operator==(const Shot&, const Shot&) = default;
};

/// `miss`, `hit`, `sunk` or `sunk 3`.
[[nodiscard]] inline std::string answerText(const Shot& shot) {
  if (!shot.isSinking()) return shot.isHit() ? "hit" : "miss";
  return shot.sunkLength == 0 ? "sunk" : "sunk " + std::to_string(shot.sunkLength);
}

/// A line of a shot list: `C5 sunk 2`.
[[nodiscard]] inline std::string toString(const Shot& shot) {
  return toString(shot.position) + ' ' + answerText(shot);
}

}  // namespace battleship
