#pragma once

#include <cstdint>
#include <functional>

#include "battleship/strategies/odds/spot_table.h"

namespace battleship::odds {

using SlotList = InlineList<std::size_t, kMaxShips>;

/// Some ships that together cover every hit, each covering at least one, and meet the sunk count.
struct Cover {
  const SlotList& slots;
  /// The ships still to place, and the slots that are left for them.
  const ShipCounts& rest;
  const Word* free;
};

/// Calls `visit` once with each cover. Its steps come out of `work`, which `visit` may draw on
/// too; it stops, and returns false, once that is negative.
bool forEachCover(const SpotTable& table, std::int64_t& work,
                  const std::function<void(const Cover&)>& visit);

}  // namespace battleship::odds
