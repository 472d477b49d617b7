#pragma once

#include <string>

#include "battleship/analysis/statistics.h"

namespace battleship::ui {

/// Plain ASCII lines, apart from names; a 10x10 board takes 34 columns.
[[nodiscard]] std::string recordTable(const Statistics& stats);
[[nodiscard]] std::string accuracyPicture(const Statistics& stats);
[[nodiscard]] std::string sharesPicture(const Statistics& stats, const CellShares& shares);
[[nodiscard]] std::string habitTable(const Statistics& stats);
/// All of the above.
[[nodiscard]] std::string statsText(const Statistics& stats);

}  // namespace battleship::ui
