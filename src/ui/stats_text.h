#pragma once

#include <string>
#include <vector>

#include "battleship/analysis/statistics.h"

namespace battleship::ui {

struct StatsSection {
  std::string title;
  std::string finding;
  /// Plain ASCII lines, apart from names; a 10x10 board takes 34 columns.
  std::string picture;
};

[[nodiscard]] std::vector<StatsSection> statsSections(const Statistics& stats);
[[nodiscard]] std::string statsText(const Statistics& stats);

}  // namespace battleship::ui
