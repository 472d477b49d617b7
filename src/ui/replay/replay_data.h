#pragma once

#include <string>

#include "battleship/analysis/review.h"
#include "battleship/ui/replay/replay.h"

namespace battleship::ui {

/// The JSON that a browser steps through, in the replay page and after a match on the web:
/// page/board/replay_data.d.ts gives its keys. It has no fleet of a match that can still go on.
[[nodiscard]] std::string replayData(const Replay& replay, const Review& review);

}  // namespace battleship::ui
