#pragma once

#include "battleship/analysis/replay.h"
#include "battleship/ui/replay/recent_matches.h"

namespace battleship::ui {

/// Steps through a match, full screen, until the user leaves.
void viewReplay(const Replay& replay);

/// Lists the matches, full screen, and opens each that the user picks.
void browseMatches(const RecentMatches& recent);

}  // namespace battleship::ui
