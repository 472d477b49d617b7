#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "battleship/core/opponent_grid.h"
#include "battleship/core/own_grid.h"
#include "battleship/strategies/odds.h"
#include "battleship/ui/appearance.h"

namespace battleship::ui {

/// What a cell shows. Each has a glyph of its own, with and without colour, and in ASCII.
enum class Look : std::uint8_t {
  Water,
  KnownWater,  ///< Not shot, but the rules leave no room for a ship there.
  Miss,
  Aimed,  ///< Chosen, and not yet answered.
  Hint,
  // The rest are drawn as parts of a hull.
  Ship,
  Hit,
  Sunk,
  Preview,
  Illegal,
};

/// All that a `BoardWidget` shows of one grid.
struct BoardPicture {
  /// Open water.
  explicit BoardPicture(const Rules& rules) : size(shownSize(rules)) {}
  /// A fleet in the open, with the shots at it.
  explicit BoardPicture(const OwnGrid& grid);
  /// What the answers tell about a hidden fleet.
  explicit BoardPicture(const OpponentGrid& grid);

  [[nodiscard]] Look& operator[](GridPosition cell) { return looks_[indexOf(cell)]; }
  [[nodiscard]] Look operator[](GridPosition cell) const { return looks_[indexOf(cell)]; }

  /// Switches the heat map on, and marks the best shot.
  void showOdds(const Odds& chances);

  /// In cells, as it is shown.
  kit::Size size;
  /// The ships whose cells are drawn as one hull.
  Fleet hulls;
  /// The ships that may be afloat.
  ShipCounts afloat;
  /// A ship being placed, drawn over the rest. It may reach off the board.
  std::optional<Ship> preview;
  bool isPreviewLegal = true;
  /// Shown on cells of `Water`.
  std::optional<Odds> odds;
  std::optional<GridPosition> cursor;
  /// The latest shots, which get brackets.
  Area latest;
  /// On the frame, above and below.
  std::string title;
  std::string footer;
  /// Whether the frame is lit.
  bool isActive = false;

 private:
  static std::size_t indexOf(GridPosition cell) {
    return static_cast<std::size_t>(cell.rowIndex() * kMaxSide + cell.columnIndex());
  }

  std::array<Look, kMaxCells> looks_{};
};

}  // namespace battleship::ui
