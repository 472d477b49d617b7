#pragma once

#include <cstdint>
#include <optional>

#include "battleship/core/random.h"
#include "battleship/strategies/odds.h"
#include "battleship/strategies/odds/puzzle.h"
#include "battleship/strategies/odds/spot_table.h"

namespace battleship::odds {

// `computeOdds` chooses among these three methods.

/// Counts by trying every place for each ship but the last two or three, which have a closed form.
/// Suits few ships on any board. Nothing if it takes more than `work`, in units of about one word
/// read.
[[nodiscard]] std::optional<ExactCount> countByEnumeration(const SpotTable& table,
                                                           std::int64_t work);

/// Counts by deciding the cells in order, merging the partial layouts that leave the same cells
/// taken ahead and the same ships to place. Suits any number of ships, if they may not touch or
/// the board is narrow or full of misses. Nothing if it needs more than about `bytes` of memory,
/// to which its time is proportional.
[[nodiscard]] std::optional<ExactCount> countBySweep(const Puzzle& puzzle, std::int64_t bytes);

struct Estimate {
  SpotChances chances;
  /// The largest standard error of any cell.
  double error = 0;
  /// About how many layouts there are; 0 if that is not known.
  double layouts = 0;
};

/// Estimates by sequential Monte Carlo, and converges on the exact chances as `work` grows; that
/// is in units of about one word read. Nothing if it never finds a whole layout.
[[nodiscard]] std::optional<Estimate> estimateBySampling(const SpotTable& table, std::int64_t work,
                                                         Random& random);

/// The odds by the first of those methods that fits, for a puzzle that comes from no grid or
/// position. Nothing if it has no solution.
[[nodiscard]] std::optional<Odds> oddsOfPuzzle(const Puzzle& puzzle, const Area& unshot,
                                               Effort effort, std::uint64_t seed);

/// Gives `hits` the chance 1, and chooses the best of `unshot`. Rounding in the methods neither
/// hides a certainty nor chooses among equal cells.
void settleChances(Odds& result, const Rules& rules, const Area& hits, const Area& unshot);

}  // namespace battleship::odds
