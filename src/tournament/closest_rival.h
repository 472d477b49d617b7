#pragma once

#include <cstddef>
#include <vector>

#include "kit/ratings/ratings.h"

namespace battleship {

struct ClosestRival {
  std::size_t player = 0;
  /// The chance of so large a gap, either way, if it were as strong as the leader.
  double chance = 0;
};

/// The player whom the games tell apart least well from the first in `ranking`. Each is compared by
/// its games against the leader and against their common opponents, with the Mantel-Haenszel test.
/// The test is two-sided, since the leader was picked for being ahead. The tables are as for
/// `kit::fitRatings`.
[[nodiscard]] ClosestRival closestRival(const std::vector<std::size_t>& ranking, kit::WinTable wins,
                                        const kit::WinTable& inflation = {});

}  // namespace battleship
