#pragma once

#include <string>
#include <vector>

#include "battleship/app/stats/statistics.h"
#include "kit/data/json.h"

namespace battleship::app {

// What the statistics say, in the words that the terminal and the page share. Each finding says so
// when there are too few matches to tell.

[[nodiscard]] std::string statsTitle(const Statistics& stats);
[[nodiscard]] std::string recordFinding(const Statistics& stats);
[[nodiscard]] std::string accuracyFinding(const Statistics& stats);
[[nodiscard]] std::string hidingFinding(const Statistics& stats);
[[nodiscard]] std::string firingFinding(const Statistics& stats);
[[nodiscard]] std::string habitFinding(const Statistics& stats);

/// Accuracy over time, with matches pooled in runs so that there are at most so many points.
struct AccuracyChart {
  AccuracyChart(const Statistics& stats, std::size_t mostPoints);

  std::vector<double> points;
  /// The axis, in whole tens of percent.
  double low = 0;
  double high = 1;
  /// Local dates.
  std::string firstDay;
  std::string lastDay;
  /// "each match", or "about 12 matches each".
  std::string pooling;
};

/// Plain ASCII lines, apart from names; a 10x10 board takes 34 columns.
[[nodiscard]] std::string recordTable(const Statistics& stats);
[[nodiscard]] std::string accuracyPicture(const Statistics& stats);
[[nodiscard]] std::string sharesPicture(const Statistics& stats, const CellShares& shares);
[[nodiscard]] std::string habitTable(const Statistics& stats);
/// All of the above.
[[nodiscard]] std::string statsText(const Statistics& stats);

[[nodiscard]] kit::Json statsJson(const Statistics& stats);
/// One page that needs no other file, and no script.
[[nodiscard]] std::string statsPage(const Statistics& stats);

}  // namespace battleship::app
