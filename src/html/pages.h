#pragma once

#include <string>

#include "battleship/analysis/replay.h"
#include "battleship/analysis/review.h"
#include "battleship/analysis/statistics.h"
#include "battleship/core/ship_names.h"

namespace battleship::html {

/// One self-contained page: both boards, a slider, the heat map and the review. A page is made to
/// be passed on, so it shows no fleet of a match that can still go on. With an empty `review` it
/// has the boards and the totals alone.
[[nodiscard]] std::string replayPage(const Replay& replay, const Review& review,
                                     bool lettersOnColumns = false,
                                     ShipNames names = ShipNames::Classic);
/// One page that needs no other file, and no script.
[[nodiscard]] std::string statsPage(const Statistics& stats, bool lettersOnColumns);

// The JSON that the live page gets, each with its chart.

[[nodiscard]] std::string reviewForPage(const Replay& replay, const Review& review);
[[nodiscard]] std::string statsForPage(const Statistics& stats);

}  // namespace battleship::html
