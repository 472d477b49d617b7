#pragma once

#include <string>

#include "battleship/core/position.h"
#include "battleship/strategies/odds.h"

namespace battleship {

/// A sentence with the count of layouts, or a sample's error, or that every ship is sunk.
[[nodiscard]] std::string oddsSummary(const Position& position, const Odds& odds);

/// The best cell and its chance, and why it is not beside a hit, if there are hits and it is not.
[[nodiscard]] std::string oddsAdvice(const Position& position, const Odds& odds);

}  // namespace battleship
