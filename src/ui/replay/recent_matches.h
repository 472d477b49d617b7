#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "battleship/analysis/recent_matches.h"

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

}  // namespace battleship::ui
