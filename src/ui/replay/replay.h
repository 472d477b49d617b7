#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "battleship/analysis/recent_matches.h"
#include "battleship/analysis/replay.h"
#include "battleship/analysis/review_words.h"

namespace battleship::ui {

/// Throws `InputError` if the file is no match log. One with a fault opens as far as it can.
[[nodiscard]] Replay readReplay(const std::filesystem::path& path);
/// Reads the data folder's latest 1,000 logs, the last played first, and passes over any that is
/// no match.
[[nodiscard]] RecentMatches readRecentMatches();

/// "2026-12-25 11:30  Ann v Bob", in local time, with the names in at most `width` characters.
[[nodiscard]] std::string shortTitle(const RecentMatch& match, std::size_t width);
/// The latest matches with their files, and the record.
[[nodiscard]] std::string recentText(const RecentMatches& recent);

/// The match move by move, with the final boards and the result.
[[nodiscard]] std::string movesText(const Replay& replay);
/// Every shot against the best on offer, each side's totals, the worst misses and the luck.
[[nodiscard]] std::string reviewText(const Replay& replay, const Review& review);

/// The start in a log's header, in this machine's time zone: "2026-12-25 11:30 CET".
[[nodiscard]] std::string localDate(const std::string& started);

/// Steps through a match, full screen, until the user leaves.
void viewReplay(const Replay& replay);

/// The recent matches: to choose from and open on a full screen, or else as a list.
void showHistory(bool isFullScreen);

}  // namespace battleship::ui
