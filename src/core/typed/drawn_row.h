#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace battleship::typed {

using Symbols = std::vector<std::string>;

/// The ways in which the cells of a drawn row are set apart.
enum class Spacing : std::uint8_t {
  Tabs,
  Semicolons,
  Commas,
  Bars,
  Brackets,  ///< `[ ][X]`
  Blanks,    ///< `. . X`
  Packed,    ///< `..X`; blanks mean nothing.
  Verbatim,  ///< `  X`; a blank is a cell.
};

inline constexpr std::array kSpacings{Spacing::Tabs,   Spacing::Semicolons, Spacing::Commas,
                                      Spacing::Bars,   Spacing::Brackets,   Spacing::Blanks,
                                      Spacing::Packed, Spacing::Verbatim};

/// Whether a spreadsheet writes this spacing, and so may add or drop empty cells at a row's end.
[[nodiscard]] constexpr bool isDelimited(Spacing spacing) { return spacing <= Spacing::Bars; }

/// The line's symbols, a label among them; nothing if it is not spaced that way.
[[nodiscard]] std::optional<Symbols> splitRow(std::string_view line, Spacing spacing);

/// Whether the line counts `1 2 3` or `A B C` along the columns.
[[nodiscard]] bool countsColumns(std::string_view line, int columns, char from);

/// Whether the line numbers the columns in another order.
[[nodiscard]] bool shufflesColumns(std::string_view line, int columns);

/// The symbols after a row's label, each placed under the nearest number of `header`. For grids
/// whose water is blank.
[[nodiscard]] std::optional<Symbols> alignUnder(std::string_view header, std::string_view line);

/// Whether the line is blank, or only rules off rows, as `+--+--+` does.
[[nodiscard]] bool isRule(std::string_view line);

}  // namespace battleship::typed
