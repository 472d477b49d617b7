#pragma once

#include "battleship/api/environment.h"
#include "battleship/core/rules.h"

// Each kind of slow job has workers of its own, so that no kind waits behind another.

namespace battleship::api {

/// Two pools for one kind of job, so that jobs under usual rules never wait behind costly ones.
struct WorkerPools {
  Pool usual;
  Pool costly;

  /// Rules are usual if they are no larger, and no more crowded, than the presets.
  [[nodiscard]] const Pool& of(const Rules& rules) const {
    const bool isUsual = rules.cells() <= 100 && rules.fleet.ships() <= 10 &&
                         3 * rules.fleet.cells() <= rules.cells();
    return isUsual ? usual : costly;
  }
};

/// These have enough threads that a few strong bots share the processor with the rest, and do not
/// make them queue.
inline constexpr WorkerPools kBotPools{{12}, {4}};
/// Every outside bot that may run has a thread, which only waits for its process.
inline constexpr Pool kOutsideBotPool{Limits{}.outsideBots, false};
inline constexpr WorkerPools kHintPools{{3}, {1}};
inline constexpr WorkerPools kOddsPools{{2}, {1}};
inline constexpr WorkerPools kReviewPools{{2}, {1}};
/// These fit fleets on boards.
inline constexpr WorkerPools kPlacingPools{{2}, {2}};
inline constexpr Pool kStatsPool{4};
inline constexpr WorkerPools kStatsReviewPools{{2}, {3}};
/// This one writes to `Players`.
inline constexpr Pool kPlayerPool{2};
/// It has one thread, so the ladder's store takes results and questions in the order they came.
inline constexpr Pool kLadderPool{1, false};

}  // namespace battleship::api
