#pragma once

#include <iosfwd>

#include "battleship/seat/controller.h"
#include "battleship/ui/sheet/sheet_controller.h"

namespace battleship::ui {

// Both draw the seat's view and pass on input. They return when the user leaves or the game closes,
// or at the end of a bots' match; the caller then leaves the game and reports its result.

/// Line by line, reading the descriptor `input`. The end of input leaves the game.
void playPlain(seat::Controller& seat, int input, std::ostream& output);
void playFullScreen(seat::Controller& seat);

/// The paper sheet, line by line, until `quit` or the end of the descriptor `input`. `answers` gets
/// exactly what was asked for; prompts, notices and errors go to `notices`.
void runSheetPlain(SheetController& controller, int input, std::ostream& answers,
                   std::ostream& notices);
/// With `asksForFleet`, a sheet that has no fleet and no shot shows the placing screen first.
void runSheetFullScreen(SheetController& controller, std::uint64_t seed, bool asksForFleet);

}  // namespace battleship::ui
