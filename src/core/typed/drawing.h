#pragma once

#include <span>
#include <string>
#include <vector>

#include "battleship/core/rules.h"

namespace battleship::typed {

/// A board that is drawn in a text, without its labels and frame.
struct Drawing {
  /// What stands in each cell, by row and column. A blank cell is empty.
  std::vector<std::vector<std::string>> symbols;
  /// Each row's line, from 0.
  std::vector<std::size_t> lines;
};

struct FoundDrawings {
  /// More than one where the text leaves open how to cut it up.
  std::vector<Drawing> drawings;
  /// What is wrong with the nearest thing to a grid, if there is one.
  std::string problem;
};

/// Finds grids of the board's size, whatever their symbols mean.
[[nodiscard]] FoundDrawings findDrawings(std::span<const std::string> lines, const Rules& rules);

}  // namespace battleship::typed
