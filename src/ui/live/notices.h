#pragma once

#include <optional>
#include <string>

#include "battleship/play/game_state.h"
#include "battleship/ui/screen/canvas.h"

namespace battleship::ui {

// The parts of a live game's screen that only inform.

/// The title bar: the rules, and the score or the turn clock.
void drawGameTitle(Canvas& canvas, const GameState& state);

/// While the link is down, says so with a countdown, over whatever `room` held.
void drawLinkNotice(Canvas& canvas, Rect room, const GameState& state);

/// The latest messages. If `withShots`, the latest shots fill the lines that are left.
void drawFeed(Canvas& canvas, Rect room, const GameState& state, bool withShots);

/// The screen before an opponent has come. Returns a line for buttons.
Rect drawWaiting(Canvas& canvas, const GameState& state);

/// The screen between two players of a hot seat, which shows neither fleet. Returns a line for
/// buttons.
Rect drawCover(Canvas& canvas, const GameState& state, Side next);

}  // namespace battleship::ui
