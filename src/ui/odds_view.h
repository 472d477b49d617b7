#pragma once

#include <string>

#include "battleship/strategies/odds.h"

namespace battleship::ui {

/// A heat map in percent, with the best shot and the number of layouts. Without colour, a mark
/// after each figure shows the heat.
[[nodiscard]] std::string oddsReport(const OpponentGrid& grid, const Odds& odds, bool inColour);

/// Whether standard output is a terminal that takes colour, and `NO_COLOR` does not forbid it.
[[nodiscard]] bool outputTakesColour();

}  // namespace battleship::ui
