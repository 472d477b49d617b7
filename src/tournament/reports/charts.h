#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "battleship/tournament/tournament.h"

namespace battleship {

// Pieces of the report's HTML. Their looks are in report.css.

/// A dot for each rating, on a bar for its interval.
[[nodiscard]] std::string ratingsChart(const std::vector<Standing>& players);

/// A histogram of one player's shots to win, on axes that fit all the `players`.
[[nodiscard]] std::string shotsChart(const Standing& player, const std::vector<Standing>& players);

/// The share of games won, against their number in the series.
[[nodiscard]] std::string seriesChart(const std::vector<SeriesPart>& parts);

/// The board, with each cell as dark as its share is near `darkest`.
[[nodiscard]] std::string heatMap(const Rules& rules, const std::vector<double>& shares,
                                  double darkest, std::string_view label);

}  // namespace battleship
