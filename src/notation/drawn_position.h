#pragma once

#include <string_view>

#include "battleship/core/position.h"
#include "battleship/notation/marks.h"

namespace battleship {

struct DrawnPosition {
  Position position;
  /// Whether letters name the columns of the drawing.
  bool hasLettersOnTop = false;
};

/// Reads a drawn board from the bytes of a file, as docs/rules-and-files.md describes it. Throws
/// `InputError`, naming the place, for anything that it would have to guess. It does not ask
/// whether a fleet fits. `hasLettersOnTop` holds for a board that has no labels.
[[nodiscard]] DrawnPosition parseDrawnPosition(std::string_view bytes, const Rules& rules,
                                               const Marks& marks = {},
                                               bool hasLettersOnTop = false);

}  // namespace battleship
