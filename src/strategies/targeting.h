#pragma once

#include <optional>

#include "battleship/core/opponent_grid.h"
#include "battleship/core/random.h"

namespace battleship {

// Steps that several strategies share.

/// The unknown cells outside `called`. If there are none, the cells that may still be named.
[[nodiscard]] Area cellsWorthCalling(const OpponentGrid& grid, const Area& called);

/// Any of `cells`, which is not empty, with equal chance.
[[nodiscard]] GridPosition randomCell(const Area& cells, Random& random);

/// Depth first: an unknown cell beside the latest open hit that has one, in line with other open
/// hits if it can be. Nothing if there is no hit to follow.
[[nodiscard]] std::optional<GridPosition> followHits(const OpponentGrid& grid, const Area& called);

}  // namespace battleship
