#pragma once

#include <cstdint>
#include <string>

#include "battleship/core/rules.h"
#include "battleship/core/ship_names.h"
#include "kit/terminal/geometry.h"
#include "kit/terminal/style.h"

namespace battleship::ui {

/// What a cell's letter names on the screen. `B7` is the same cell either way.
enum class Letters : std::uint8_t { Rows, Columns };

/// A player's own settings, which every board and screen of the process follows.
struct Appearance {
  Letters letters = Letters::Rows;
  kit::Theme theme = kit::Theme::Dark;
  /// Whether it rings when a turn comes.
  bool bell = true;
  ShipNames names = ShipNames::Classic;

  friend bool operator==(const Appearance&, const Appearance&) = default;
};

void setAppearance(const Appearance& appearance);
[[nodiscard]] const Appearance& appearance();
[[nodiscard]] inline bool isTransposed() { return appearance().letters == Letters::Columns; }
[[nodiscard]] inline ShipNames shipNames() { return appearance().names; }

// A board as it is shown. Rows and columns are those of the screen, from 0.

[[nodiscard]] kit::Size shownSize(const Rules& rules);
[[nodiscard]] GridPosition shownCell(int row, int column);
/// Its column as `x`, and its row as `y`.
[[nodiscard]] kit::Point shownAt(GridPosition cell);
/// How a ship that lies in `direction` is seen to lie, and the other way round.
[[nodiscard]] Direction shownDirection(Direction direction);
[[nodiscard]] std::string rowLabel(int row);
[[nodiscard]] std::string columnLabel(int column);

}  // namespace battleship::ui
