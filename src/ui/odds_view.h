#pragma once

#include <functional>
#include <string>

#include "battleship/strategies/odds.h"

namespace battleship::ui {

/// A board with its labels, the way round that the player likes. Each cell's text is `width` wide.
[[nodiscard]] std::string cellTable(const Rules& rules, int width,
                                    const std::function<std::string(GridPosition)>& cellText);

/// A heat map in percent, with the best shot and the number of layouts. Without colour, a mark
/// after each figure shows the heat.
[[nodiscard]] std::string oddsReport(const OpponentGrid& grid, const Odds& odds, bool inColour);

/// Whether standard output is a terminal that takes colour, and `NO_COLOR` does not forbid it.
[[nodiscard]] bool outputTakesColour();

}  // namespace battleship::ui
