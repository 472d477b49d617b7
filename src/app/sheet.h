#pragma once

#include "battleship/app/match.h"

namespace battleship::app {

/// The user's side of a game on paper. Heeds the display, rules, fleet file, seed and log.
void keepSheet(const MatchOptions& options);
void resumeSheet(const MatchOptions& options, const std::filesystem::path& log);

}  // namespace battleship::app
