#pragma once

#include <string>

#include "battleship/core/opponent_grid.h"
#include "kit/data/json.h"

// The parts of a match's view that the daily fleet has too.

namespace battleship::api {

/// An item of `boards`: what the shots in `grid` have shown.
[[nodiscard]] kit::Json boardJson(const OpponentGrid& grid, int shotsDue);
/// Adds an item of `shots` to `text`, which holds the earlier ones without their brackets.
void appendShot(std::string& text, const Rules& rules, const Shot& shot, int seat, int call);

}  // namespace battleship::api
