#pragma once

#include "battleship/seat/controller.h"
#include "battleship/ui/screen/toolkit.h"

namespace battleship::ui {

/// Works out the review of the match that has just ended, under a progress bar that Escape stops,
/// and opens it in `dialog`, with a button that leads to the replay.
void openReview(seat::Controller& seat, Terminal& terminal, Dialog& dialog);

}  // namespace battleship::ui
