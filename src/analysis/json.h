#pragma once

#include <string>
#include <string_view>

#include "battleship/analysis/recent_matches.h"
#include "battleship/analysis/replay.h"
#include "battleship/analysis/review.h"
#include "battleship/analysis/statistics.h"
#include "battleship/core/ship_names.h"

namespace battleship {

// Each gives one object on one line. They give text, so that their callers need not compile the
// JSON library. A `chart` is an SVG for a page to show, and becomes the key `chart`.

/// The review that scripts, the live page and the replay page all read; page/board/review.d.ts
/// gives its keys. It has no fleet of a match that can still go on. With an empty `review`, the
/// shots are not rated.
[[nodiscard]] std::string reviewJson(const Replay& replay, const Review& review,
                                     std::string_view chart = {},
                                     ShipNames names = ShipNames::Classic);
/// What `replay --json` prints. It holds the `review` too, unless that is null.
[[nodiscard]] std::string verdictJson(const Replay& replay, const Review* review);
/// The hinted `cells`, and every cell's chance.
[[nodiscard]] std::string hintJson(const Odds& odds, const Salvo& cells);

[[nodiscard]] std::string recentJson(const RecentMatches& recent);
/// What `stats --json` prints.
[[nodiscard]] std::string statsJson(const Statistics& stats);
/// The same for a player of a server, who is not told of its damaged logs.
[[nodiscard]] std::string servedStatsJson(const Statistics& stats, std::string_view chart);

}  // namespace battleship
