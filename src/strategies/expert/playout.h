#pragma once

#include "battleship/strategies/expert/endgame.h"

namespace battleship::expert {

/// The first of the cells with the highest count.
[[nodiscard]] std::size_t likeliestCell(const HitCounts& counts);

/// The misses, over all layouts, of firing at `cell` and from then on at the likeliest cell.
[[nodiscard]] std::int64_t playOut(Endgame& endgame, std::size_t cell);

}  // namespace battleship::expert
