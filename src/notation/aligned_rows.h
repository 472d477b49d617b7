#pragma once

#include <optional>
#include <span>
#include <vector>

#include "battleship/notation/entries.h"

/// Where blanks are cells, a row alone may not show which column a symbol is in. The labels above
/// it do. Both functions give the entries again with a tab between cells, for the grid reader, or
/// nothing unless the rows are labelled and each symbol stands under a column's label.
namespace battleship::notation {

/// For a table with separators, which may have margins, notes at its side, or its rows cut short.
[[nodiscard]] std::optional<std::vector<Entry>> alignedByFields(std::span<const Entry> entries);
/// For a board that is lined up with blanks.
[[nodiscard]] std::optional<std::vector<Entry>> alignedByEye(std::span<const Entry> entries);

}  // namespace battleship::notation
