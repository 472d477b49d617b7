#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/core/grid_position.h"

namespace battleship {

/// A shot with its answer.
struct Shot {
  enum class Impact : std::uint8_t { NONE, HIT, SUNKEN };

  GridPosition position;
  Impact impact = Impact::NONE;
  /// The sunken ship's length where that was announced, and otherwise 0.
  std::uint8_t sunkLength = 0;
  /// Under `announce=name`, the place in the fleet of the ship that was struck, from 1. Else 0.
  std::uint8_t ship = 0;

  [[nodiscard]] constexpr bool isHit() const { return impact != Impact::NONE; }
  [[nodiscard]] constexpr bool isSinking() const { return impact == Impact::SUNKEN; }

  friend constexpr bool operator==(const Shot&, const Shot&) = default;
};

struct ShotList {
  std::vector<Shot> shots;
  /// Each shot's line in the file, from 1.
  std::vector<int> lines;
};

/// `miss`, `hit`, `sunk` or `sunk 3`, and then ` ship=3` if the answer names the ship.
[[nodiscard]] std::string answerText(const Shot& shot);
/// Reads exactly what `answerText` writes. Whether the rules allow it is for `whyNoAnswer`.
[[nodiscard]] std::optional<Shot> parseAnswer(GridPosition cell, std::string_view text);

/// A line of a shot list: `C5 sunk 2`.
[[nodiscard]] inline std::string toString(const Shot& shot) {
  return toString(shot.position) + ' ' + answerText(shot);
}
/// Reads a cell, a space and an answer, as `toString` writes them. Throws `InputError`.
[[nodiscard]] Shot parseShot(std::string_view text);

}  // namespace battleship
