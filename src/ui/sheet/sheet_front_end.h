#pragma once

#include <iosfwd>

#include "battleship/ui/sheet/sheet_keeper.h"

namespace battleship::ui {

/// Line by line, until `quit` or the end of the descriptor `input`. `answers` gets exactly what was
/// asked for; prompts, notices and errors go to `notices`.
void keepSheetPlain(SheetKeeper& keeper, int input, std::ostream& answers, std::ostream& notices);

/// Full screen, on the terminal.
void keepSheetFullScreen(SheetKeeper& keeper, std::uint64_t seed);

}  // namespace battleship::ui
