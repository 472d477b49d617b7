#pragma once

#include <memory>

#include "battleship/cli/match_options.h"
#include "battleship/play/game.h"

namespace battleship::cli {

/// Starts the seat's bot on `side`; nothing if a person has the seat.
[[nodiscard]] std::unique_ptr<Autopilot> startBot(Game& game, Side side, Seat& seat, int delay);

/// Whether the user will be there to be asked for a rematch.
[[nodiscard]] bool staysForRematch(const Seat& seat, const Arguments& arguments);

/// Shows `game` in the way that the arguments ask for, with the person in `seat` if there is one,
/// until it ends or the user leaves. Returns its last state.
[[nodiscard]] GameState showGame(Game& game, const Seat& seat, const Arguments& arguments);

/// Prints messages to standard error and nothing else, until the match ends.
[[nodiscard]] GameState watchQuietly(Game& game);

/// Reports how the match went for `side`, and returns the exit status.
[[nodiscard]] int reportResult(const GameState& state, Side side, const Arguments& arguments);

}  // namespace battleship::cli
