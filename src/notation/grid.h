#pragma once

#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/core/fleet.h"
#include "battleship/notation/entries.h"

namespace battleship::notation {

/// A longer line is no row of a grid.
inline constexpr std::size_t kMaxRowBytes = 400;

/// Whether three different letters stand together, as they do in a title.
[[nodiscard]] bool hasWord(std::string_view line);
/// Whether the line could rule off rows, as `+--+--+` and `┌──┐` do.
[[nodiscard]] bool isRule(std::string_view line);
/// Whether the line counts `A B C` along the columns, or else from 0 or 1 in numbers.
[[nodiscard]] bool countsColumns(std::string_view line, int columns, bool inLetters);
/// How many cells the line may draw, however it is spaced and labelled.
[[nodiscard]] std::set<int> possibleWidths(const std::string& line);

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
  bool hasColumnLabels = false;
  /// Whether each character is a cell, a blank too.
  bool isVerbatim = false;
};

/// What the caller knows about a drawing. The defaults are those of a fleet.
struct GridHints {
  std::function<bool(std::string_view line)> isTitle = hasWord;
  std::function<bool(std::string_view line)> isRule = notation::isRule;
  bool mayBeEmpty = false;
  /// It holds where the columns have no labels.
  bool hasLettersOnTop = false;
};

/// Nothing unless at least half a board is drawn.
[[nodiscard]] std::optional<Grid> gridIn(std::span<const Entry> entries, const Rules& rules,
                                         const GridHints& hints = {});
/// The rows without labels and margins. Throws a `Fault` if they are not the board's.
[[nodiscard]] std::vector<GridRow> boardOf(const Grid& grid, const Rules& rules);
/// Whether the rows are labelled with numbers.
[[nodiscard]] bool hasNumberedRows(const Grid& grid, std::size_t width);
/// Throws a `Fault` unless the grid shows exactly one legal fleet.
[[nodiscard]] Fleet fleetIn(const Grid& grid, const Rules& rules);

}  // namespace battleship::notation
