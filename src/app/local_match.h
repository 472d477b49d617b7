#pragma once

#include "battleship/app/match.h"

namespace battleship::app {

/// Against `options.against`, or else the default level. An empty `opponent` names it after that.
[[nodiscard]] MatchResult playComputer(const MatchOptions& options, std::string_view opponent = {});
[[nodiscard]] MatchResult playHotSeat(MatchOptions options, std::string_view opponent);
[[nodiscard]] MatchResult resumeLocal(const MatchOptions& options, const std::filesystem::path& log,
                                      MatchRecord record);

/// Makes the adaptive level forget a person, the user if `name` is empty. Returns what to tell
/// them.
std::string forget(std::string_view name);

}  // namespace battleship::app
