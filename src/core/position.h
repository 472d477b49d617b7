#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "battleship/core/rules.h"

namespace battleship {

enum class Mark : std::uint8_t { None, Miss, Hit, Sunk };

/// "none", "miss", "hit" or "sunk".
[[nodiscard]] std::string_view toString(Mark mark);

/// The marks on a board, with no order of shots. A layout fits if the misses are water, every hit
/// or sunk cell holds a ship, each ship lies wholly inside `sunk` or wholly outside it, and no ship
/// outside it is hit in every cell.
struct Position {
  Rules rules{};
  Area misses{};
  Area hits{};
  Area sunk{};
  /// For games that do not show which cells sank: `sunk` is empty, and exactly this many ships are
  /// hit in every cell.
  std::optional<int> sunkCount{};

  /// The cells that are known to hold a ship.
  [[nodiscard]] Area struck() const { return hits | sunk; }
  [[nodiscard]] Area unshot() const { return rules.board() - misses - struck(); }

  /// These two take valid cells only. A new mark replaces the cell's old one.
  [[nodiscard]] Mark markAt(GridPosition cell) const;
  void setMark(GridPosition cell, Mark mark);

  friend bool operator==(const Position&, const Position&) = default;
};

/// Throws `InputError` for a mark off the board, a cell with two marks, or a `sunkCount` that is
/// out of range or comes with sunk cells. It does not ask whether a fleet fits.
void requireWellFormed(const Position& position);

}  // namespace battleship
