#pragma once

#include "battleship/seat/controller.h"
#include "battleship/seat/view.h"
#include "battleship/ui/screen/toolkit.h"

namespace battleship::ui {

// The parts of a live game's screen that only inform.

/// A frame around `text` in the middle of `room`. Returns the `spare` lines below the text.
Rect drawCard(Canvas& canvas, Rect room, std::string_view title, const std::vector<Span>& text,
              int spare);

/// The title bar: the rules, and the score or the turn clock.
void drawGameTitle(Canvas& canvas, const seat::View& view);

/// While the link is down, says so with a countdown, over whatever `room` held.
void drawLinkNotice(Canvas& canvas, Rect room, const seat::View& view);

/// The latest turns and the current messages. Returns the lines taken: the last one only if need
/// be.
int drawFeed(Canvas& canvas, Rect room, const seat::View& view);

/// The screen before an opponent has come. Returns a line for buttons.
Rect drawWaiting(Canvas& canvas, const seat::View& view);

/// The screen between two players of a hot seat, which shows neither fleet. Returns a line for
/// buttons.
Rect drawCover(Canvas& canvas, const seat::View& view, Side next);

/// Works out the review of the match that has just ended, under a progress bar that Escape stops,
/// and opens it in `dialog`, with a button that leads to the replay.
void openReview(seat::Controller& seat, Terminal& terminal, Dialog& dialog);

}  // namespace battleship::ui
