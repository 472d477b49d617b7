#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "battleship/play/moves.h"

namespace battleship::ui {

struct RecentMatch {
  std::filesystem::path path;
  /// In UTC for scripts, and in local time for people.
  std::string date;
  std::string localDate;
  PerSide<std::string> names;
  std::string rules;
  /// `won`, `lost`, `unfinished` or `damaged`; in a hot seat, `NAME won`.
  std::string result;
  /// Of the log's owner, or else of side A.
  Accuracy accuracy;
};

/// Finished matches, added up.
struct WinRecord {
  int wins = 0;
  int losses = 0;
  Accuracy accuracy;
};

struct RecentMatches {
  static constexpr std::size_t kMaxLogs = 1000;

  /// The last played first.
  std::vector<RecentMatch> matches;
  /// What the user played, and what bots played for them. A hot seat counts for neither.
  WinRecord person;
  WinRecord bots;
};

/// Reads the latest `kMaxLogs` logs of the data folder, passing over any that is no match.
[[nodiscard]] RecentMatches readRecentMatches();

/// "Ann v Bob", in at most `width` characters.
[[nodiscard]] std::string shortTitle(const RecentMatch& match, std::size_t width);
/// "Your record: 3 wins, 1 loss, 41% accuracy", and the same for bots if they played.
[[nodiscard]] std::vector<std::string> describeRecord(const RecentMatches& recent);
/// The latest matches with their files, and the record.
[[nodiscard]] std::string recentText(const RecentMatches& recent);

}  // namespace battleship::ui
