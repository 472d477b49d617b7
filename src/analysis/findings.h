#pragma once

#include <string>
#include <vector>

#include "battleship/analysis/statistics.h"

namespace battleship {

// What the statistics say, in the words that the terminal and the page share. Each finding says so
// when there are too few matches to tell.

[[nodiscard]] std::string statsTitle(const Statistics& stats);
[[nodiscard]] std::string recordFinding(const Statistics& stats);
[[nodiscard]] std::string accuracyFinding(const Statistics& stats);
[[nodiscard]] std::string hidingFinding(const Statistics& stats);
[[nodiscard]] std::string firingFinding(const Statistics& stats);
[[nodiscard]] std::string habitFinding(const Statistics& stats);

/// Accuracy over time, with matches pooled in runs so that there are at most so many points.
struct AccuracyTrend {
  AccuracyTrend(const Statistics& stats, std::size_t mostPoints);

  std::vector<double> points;
  /// The axis, in whole tens of percent.
  double low = 0;
  double high = 1;
  /// "a point for each match", or "about 12 matches a point".
  std::string pooling;
};

}  // namespace battleship
