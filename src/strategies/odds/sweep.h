#pragma once

#include <cstdint>
#include <optional>

#include "battleship/strategies/odds/puzzle.h"

namespace battleship::odds {

/// Counts by deciding the cells in order, merging the partial layouts that leave the same cells
/// taken ahead and the same ships to place. Suits any number of ships, if they may not touch or
/// the board is narrow or full of misses. Nothing if it needs more than about `bytes` of memory,
/// to which its time is proportional.
[[nodiscard]] std::optional<ExactCount> countBySweep(const Puzzle& puzzle, std::int64_t bytes);

}  // namespace battleship::odds
