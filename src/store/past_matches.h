#pragma once

#include <vector>

#include "battleship/analysis/statistics.h"
#include "battleship/store/history.h"

namespace battleship::store {

/// Those sides as the statistics take them, with the reviews that the database has kept.
[[nodiscard]] std::vector<PastMatch> pastMatches(const History& history,
                                                 std::vector<LoggedSide> sides);

/// Works out the costs of `match` and keeps them in the database. If its log has just been
/// deleted or damaged, it stays without; the next reading of the history finds that.
void review(PastMatch& match, Database& database, const kit::ParallelFor& loop);

}  // namespace battleship::store
