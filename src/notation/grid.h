#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "battleship/core/fleet.h"
#include "battleship/notation/entries.h"

namespace battleship::notation {

struct GridRow {
  int line;
  /// A blank cell is an empty symbol.
  std::vector<std::string> symbols;
  bool hasWord;
  bool isRule;
};

/// A board as it is drawn, with its labels and of whatever size.
struct Grid {
  std::vector<GridRow> rows;
  /// The lines of its rows and of its columns' labels.
  std::vector<int> lines;
  bool hasLettersOnTop = false;
};

/// Nothing unless at least half a board is drawn.
[[nodiscard]] std::optional<Grid> gridIn(std::span<const Entry> entries, const Rules& rules);
/// The rows without labels and margins. Throws a `Fault` if they are not the board's.
[[nodiscard]] std::vector<GridRow> boardOf(const Grid& grid, const Rules& rules);
/// Throws a `Fault` unless the grid shows exactly one legal fleet.
[[nodiscard]] Fleet fleetIn(const Grid& grid, const Rules& rules);

}  // namespace battleship::notation
