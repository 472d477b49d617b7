#pragma once

#include <array>
#include <string>
#include <vector>

#include "battleship/analysis/statistics.h"
#include "battleship/strategies/odds.h"
#include "battleship/strategies/simulation.h"

namespace battleship::ui {

// What `odds`, `sim` and `stats` print.

/// A heat map in percent, with the best shot and the number of layouts. Without colour, a mark
/// after each figure shows the heat.
[[nodiscard]] std::string oddsReport(const OpponentGrid& grid, const Odds& odds, bool inColour);
/// The same for a position, with the ships left, and why the best shot is not beside a hit.
[[nodiscard]] std::string oddsReport(const Position& position, const Odds& odds, bool inColour);

/// Whether standard output is a terminal that takes colour, and `NO_COLOR` does not forbid it.
[[nodiscard]] bool outputTakesColour();

inline constexpr std::array kReportedPercentiles{1, 10, 25, 50, 75, 90, 99};

/// The mean and its error, the speed, percentiles, the misses, and a histogram or a comparison.
[[nodiscard]] std::string simulationReport(const Simulation& simulation,
                                           const Simulation::Result& result);

struct StatsSection {
  std::string title;
  std::string finding;
  /// Plain ASCII lines, apart from names; a 10x10 board takes 34 columns.
  std::string picture;
};

[[nodiscard]] std::vector<StatsSection> statsSections(const Statistics& stats);
[[nodiscard]] std::string statsText(const Statistics& stats);

}  // namespace battleship::ui
