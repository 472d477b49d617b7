#pragma once

#include "battleship/core/fleet.h"
#include "battleship/core/typed/drawing.h"

namespace battleship::typed {

/// The one legal fleet that `drawing` shows. Throws `InputError` if it shows none, or several.
[[nodiscard]] Fleet readDrawnFleet(const Drawing& drawing, const Rules& rules);

}  // namespace battleship::typed
