#pragma once

#include <iosfwd>

#include "battleship/play/game.h"

namespace battleship::ui {

struct FrontEndOptions {
  /// The first person's fleet for the first round, if set. They are asked if it throws.
  FleetSource fleet{};
  /// Fixes "place at random".
  std::uint64_t seed = 0;
  /// Whether to stay for a rematch once a match is over.
  bool offerRematch = true;
  /// Whether the heat map and hint start switched on.
  bool hints = false;
};

// Both show `game` and make the moves of each side whose control is `Person`. With no such side
// they show a bot's view and return at the match's end. They return when the user leaves or the
// game closes; the caller then leaves the game and reports its result or failure.

/// Line by line, reading the descriptor `input`. The end of input leaves the game.
void playPlain(Game& game, const FrontEndOptions& options, int input, std::ostream& output);

/// Full screen, on the terminal.
void playFullScreen(Game& game, const FrontEndOptions& options);

}  // namespace battleship::ui
