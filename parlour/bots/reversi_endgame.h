#pragma once

#include "parlour/rules/reversi.h"

namespace parlour {

struct ReversiSolution {
  /// The final lead of the player to move, if both play perfectly.
  int score;
  /// `kPass` if there is no disc to put.
  Move best;
};

/// Each empty square more takes about two and a half times as long.
[[nodiscard]] ReversiSolution solveReversi(const Reversi& position);

}  // namespace parlour
