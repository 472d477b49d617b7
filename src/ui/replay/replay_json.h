#pragma once

#include "battleship/analysis/review.h"
#include "battleship/ui/replay/recent_matches.h"
#include "battleship/ui/replay/replay.h"
#include "kit/files/journal_file.h"

namespace battleship::ui {

// What `replay --json` prints. The keys are a promise to scripts.

[[nodiscard]] kit::Json verdictJson(const Replay& replay);
[[nodiscard]] kit::Json reviewJson(const Replay& replay, const Review& review);
[[nodiscard]] kit::Json recentJson(const RecentMatches& recent);

}  // namespace battleship::ui
