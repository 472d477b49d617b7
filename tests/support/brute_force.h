#pragma once

#include <span>
#include <vector>

#include "battleship/core/fleet.h"
#include "battleship/core/random.h"
#include "battleship/core/shot.h"

/// Oracles in plain loops. They share no geometry or inference with the code they check.
namespace battleship::test {

/// Every legal layout, equal ships being interchangeable. For small boards only.
std::vector<Fleet> allLayouts(const Rules& rules);

/// The true answers of `fleet` to `cells`, fired in order.
std::vector<Shot> answersOf(const Rules& rules, const Fleet& fleet,
                            std::span<const GridPosition> cells);

/// Those of `layouts` that give exactly these answers.
std::vector<Fleet> layoutsGiving(const Rules& rules, const std::vector<Fleet>& layouts,
                                 std::span<const Shot> shots);

/// Up to 5x5 with up to three ships, under any keys. No fleet may fit.
Rules randomSmallRules(Random& random);

/// Every cell of the board, in a random order.
std::vector<GridPosition> shuffledCells(const Rules& rules, Random& random);

}  // namespace battleship::test
