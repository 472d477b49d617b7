#pragma once

#include "battleship/play/review.h"
#include "battleship/record/journal.h"
#include "battleship/ui/replay/recent_matches.h"
#include "battleship/ui/replay/replay.h"

namespace battleship::ui {

// What `replay --json` prints. The keys are a promise to scripts.

[[nodiscard]] Json verdictJson(const Replay& replay);
[[nodiscard]] Json reviewJson(const Replay& replay, const Review& review);
[[nodiscard]] Json recentJson(const RecentMatches& recent);

}  // namespace battleship::ui
