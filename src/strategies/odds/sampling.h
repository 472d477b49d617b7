#pragma once

#include <cstdint>
#include <optional>

#include "battleship/core/random.h"
#include "battleship/strategies/odds/spot_table.h"

namespace battleship::odds {

struct Estimate {
  SpotChances chances;
  /// The largest standard error of any cell.
  double error = 0;
};

/// Estimates by sequential Monte Carlo, and converges on the exact chances as `work` grows; that
/// is in units of about one word read. Nothing if it never finds a whole layout.
[[nodiscard]] std::optional<Estimate> estimateBySampling(const SpotTable& table, std::int64_t work,
                                                         Random& random);

}  // namespace battleship::odds
