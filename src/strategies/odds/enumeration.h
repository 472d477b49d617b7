#pragma once

#include <cstdint>
#include <optional>

#include "battleship/strategies/odds/spot_table.h"

namespace battleship::odds {

/// Counts by trying every place for each ship but the last two or three, which have a closed form.
/// Suits few ships on any board. Nothing if it takes more than `work`, in units of about one word
/// read.
[[nodiscard]] std::optional<ExactCount> countByEnumeration(const SpotTable& table,
                                                           std::int64_t work);

}  // namespace battleship::odds
