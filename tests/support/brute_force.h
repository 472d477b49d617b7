#pragma once

#include <span>
#include <vector>

#include "battleship/core/fleet.h"
#include "battleship/core/random.h"
#include "battleship/core/shot.h"

/// Oracles in plain loops. They share no geometry or inference with the code they check.
namespace battleship::test {

/// Every legal layout, equal ships being interchangeable unless hits are named. For small boards
/// only.
std::vector<Fleet> allLayouts(const Rules& rules);

/// The true answers of `fleet` to `cells`, fired in order.
std::vector<Shot> answersOf(const Rules& rules, const Fleet& fleet,
                            std::span<const GridPosition> cells);

/// Those of `layouts` that give exactly these answers, which may leave a name out.
std::vector<Fleet> layoutsGiving(const Rules& rules, const std::vector<Fleet>& layouts,
                                 std::span<const Shot> shots);

/// Up to 5x5 with up to three ships, with neither corners nor names. No fleet may fit.
Rules randomSmallRules(Random& random);
/// The same with `touch=corners`, `announce=name` or long ships, on boards up to 3x9.
Rules randomNewerRules(Random& random);

/// Any answer that the rules have.
Shot randomAnswer(const Rules& rules, GridPosition cell, Random& random);

/// Every cell of the board, in a random order.
std::vector<GridPosition> shuffledCells(const Rules& rules, Random& random);

}  // namespace battleship::test
