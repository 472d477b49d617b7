#pragma once

#include "battleship/api/evenings/evening_state.h"

namespace battleship::api {

/// How that format ranks its players, in a sentence or two.
[[nodiscard]] std::string_view rankingText(Format format);

/// Why `standings[place]` stands where it does among those with its score. It is empty if nobody
/// else has that score, and before the first result.
[[nodiscard]] std::string tieText(const EveningState& evening,
                                  const std::vector<Standing>& standings, std::size_t place);

}  // namespace battleship::api
