#pragma once

#include <functional>
#include <optional>
#include <string>

#include "battleship/analysis/replay.h"
#include "battleship/analysis/review.h"
#include "battleship/analysis/statistics.h"
#include "battleship/core/ship_names.h"

namespace battleship::html {

/// Turns a timestamp into a date and time of the reader's zone, which this folder cannot look up.
using LocalTime = std::function<std::optional<std::string>(const std::string&)>;

/// One self-contained page: both boards, a slider, the heat map and the review. A page is made to
/// be passed on, so it shows no fleet of a match that can still go on. With an empty `review` it
/// has the boards and the totals alone. `report` is the address of a tournament's report, to link
/// to. Without `localTime`, the date is in UTC.
[[nodiscard]] std::string replayPage(const Replay& replay, const Review& review,
                                     bool lettersOnColumns = false,
                                     ShipNames names = ShipNames::Classic,
                                     std::string_view report = {}, const LocalTime& localTime = {});
/// One page that needs no other file, and no script.
[[nodiscard]] std::string statsPage(const Statistics& stats, bool lettersOnColumns,
                                    const LocalTime& localTime);

// The JSON that the live page gets, each with its chart.

[[nodiscard]] std::string reviewForPage(const Replay& replay, const Review& review);
[[nodiscard]] std::string statsForPage(const Statistics& stats);

}  // namespace battleship::html
