#pragma once

#include <vector>

#include "battleship/core/opponent_grid.h"
#include "battleship/core/ship_names.h"

namespace battleship::ui {

struct PossibleAnswers {
  /// The miss, then the hits, then the sinkings, each as full as the rules make it.
  std::vector<Shot> answers;
  /// Whether an answer that is left out would fit, were the ships called by the other names.
  bool hasMoreUnderOtherNames = false;
};

/// The answers to `cell` that some fleet gives along with all the other answers of `grid`, and
/// those that the search cannot rule out. For a cell that was shot, each replaces the answer there.
[[nodiscard]] PossibleAnswers possibleAnswers(const OpponentGrid& grid, GridPosition cell,
                                              ShipNames names);

}  // namespace battleship::ui
