#pragma once

#include "battleship/app/match.h"

namespace battleship::app {

/// Against `level`, one of `kLevels`. An empty `opponent` names the computer after it.
[[nodiscard]] MatchResult playComputer(const MatchOptions& options, std::string_view level,
                                       std::string_view opponent = {});
[[nodiscard]] MatchResult playHotSeat(MatchOptions options, std::string_view opponent);
[[nodiscard]] MatchResult resumeLocal(const MatchOptions& options, const std::filesystem::path& log,
                                      const LogHeader& header);

/// Makes the adaptive level forget a person, the user if `name` is empty. Returns what to tell
/// them.
std::string forget(std::string_view name);

}  // namespace battleship::app
