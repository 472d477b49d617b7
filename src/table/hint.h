#pragma once

#include <optional>
#include <string>

#include "battleship/core/event.h"
#include "battleship/strategies/odds.h"

namespace battleship::table {

struct Hint {
  Odds odds;
  Salvo cells;
};

/// Why a shot at `cell` cannot be fired; nothing if it can.
[[nodiscard]] std::optional<std::string> whyNotShootable(const OpponentGrid& grid,
                                                         GridPosition cell);

/// The likeliest cells to fill a turn of `shots` shots, of which `aimed` are chosen; best first.
[[nodiscard]] Salvo hintedCells(const OpponentGrid& grid, const Odds& odds, const Salvo& aimed,
                                int shots);

/// "B7 (23%), C4 (21%)".
[[nodiscard]] std::string withChances(const Salvo& cells, const Odds& odds);

}  // namespace battleship::table
