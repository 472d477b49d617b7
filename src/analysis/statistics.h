#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/analysis/habits.h"
#include "battleship/analysis/summary.h"

namespace battleship {

/// With fewer matches than this, nothing is called a habit or a trend.
inline constexpr int kEnoughMatches = 5;

/// One side of a match, from wherever the history is kept.
struct PastMatch {
  /// The name that the history has for its log.
  std::string log;
  Side side = Side::A;
  std::string started;
  Summary summary;
  /// Nothing until it has been reviewed.
  std::optional<ShotCosts> costs{};
};

struct DamagedLog {
  std::string path;
  std::string cause;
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
  HabitName habit;
  /// Shots a match, with the standard error.
  double shots = 0;
  double error = 0;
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

// Both take the matches with the oldest first.

/// The indexes of the matches whose `costs` the statistics still lack. Only the latest 50 are
/// reviewed, since old habits are of no use, and copies of a log share one review.
[[nodiscard]] std::vector<std::size_t> dueReviews(std::span<const PastMatch> matches);

/// Opponents count as one if `comparedName` gives the same for their names.
[[nodiscard]] Statistics statisticsOf(std::string name, std::span<const PastMatch> matches,
                                      std::string (*comparedName)(std::string_view));

}  // namespace battleship
