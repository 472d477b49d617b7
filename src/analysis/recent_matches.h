#pragma once

#include <string>
#include <vector>

#include "battleship/analysis/replay.h"

namespace battleship {

struct RecentMatch {
  /// Where its log is kept.
  std::string log;
  /// As in the log's header.
  std::string started;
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

/// The list of someone's matches, with their record.
struct RecentMatches {
  std::vector<RecentMatch> matches;
  /// What the user played, and what bots played for them. A hot seat counts for neither.
  WinRecord person;
  WinRecord bots;

  void add(std::string log, const Replay& replay);
  /// "Your record: 3 wins, 1 loss, 41% accuracy", and the same for bots if they played.
  [[nodiscard]] std::vector<std::string> describeRecord() const;
};

}  // namespace battleship
