#pragma once

#include <array>
#include <string>

#include "battleship/strategies/simulation.h"

namespace battleship::ui {

inline constexpr std::array kReportedPercentiles{1, 10, 25, 50, 75, 90, 99};

/// The mean and its error, the speed, percentiles, the misses, and a histogram or a comparison.
[[nodiscard]] std::string simulationReport(const Simulation& simulation,
                                           const Simulation::Result& result);

}  // namespace battleship::ui
