#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "battleship/app/stats/habits.h"

namespace battleship::app {

/// With fewer matches than this, nothing is called a habit or a trend.
inline constexpr int kEnoughMatches = 5;
/// Only the latest are reviewed: old habits are of no use, and a review takes time.
inline constexpr std::size_t kReviewedMatches = 50;

struct StatsOptions {
  /// Whose. If empty, the user's own; or, if they have played none, their bots'.
  std::string name{};
  int threads = 1;
  /// Told now and then how much is done, of how much, and its unit.
  std::function<void(std::size_t, std::size_t, std::string_view)> onProgress{};
  /// If not empty, only the logs count that `freshLogPath` named with this label.
  std::string_view logLabel{};
};

struct RecordAgainst {
  std::string name;
  int wins = 0;
  int losses = 0;
};

struct PlayedMatch {
  std::string started;
  Accuracy accuracy;
};

/// For each cell in reading order, the share of `matches` in which it was chosen.
struct CellShares {
  int matches = 0;
  std::vector<double> cells;
};

struct HabitPrice {
  Habit habit;
  /// Shots a match, with the standard error.
  double shots = 0;
  double error = 0;
};

struct DamagedLog {
  std::string path;
  std::string cause;
};

/// Of finished matches. Every text in it is safe to print.
struct Statistics {
  std::string name;
  bool isOfBots = false;
  int wins = 0;
  int losses = 0;
  int unfinished = 0;
  Accuracy accuracy;
  /// The most played first, and the easiest first.
  std::vector<RecordAgainst> opponents;
  std::vector<RecordAgainst> levels;
  /// Those with a shot, the oldest first.
  std::vector<PlayedMatch> history;
  /// Of the size most played on; its other rules mean nothing.
  Rules board;
  CellShares hides;
  CellShares fires;
  int reviewed = 0;
  double aim = 0;
  /// The costliest first; none with too few matches.
  std::vector<HabitPrice> habits;
  std::vector<DamagedLog> damaged;
};

/// From the logs in the data folder.
[[nodiscard]] Statistics gatherStatistics(const StatsOptions& options);

}  // namespace battleship::app
