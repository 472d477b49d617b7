#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "battleship/core/rules.h"
#include "battleship/notation/entries.h"

/// Tells a drawn board from a list of shots, whatever its size and symbols. It reads no board.
namespace battleship::notation {

/// Whether the line only rules off or frames others, as `=====`, `|---|---|` and `,,,` do.
[[nodiscard]] bool isDecoration(std::string_view line);

/// About how many cells the line draws: 0 if it has prose, or a cell's name.
[[nodiscard]] int drawnWidth(std::string_view line);

/// The line on which a drawn board starts. Comments and decoration alone make none.
[[nodiscard]] std::optional<int> drawnBoardIn(std::span<const Entry> entries, const Rules& rules);

}  // namespace battleship::notation
