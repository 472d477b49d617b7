#pragma once

#include <string>
#include <vector>

#include "battleship/core/area.h"

namespace battleship::notation {

/// The groups of cells that hang together by their sides, or also by their corners.
[[nodiscard]] std::vector<Area> groupsIn(Area cells, bool byCorners = false);

/// Whether the cells, of which there is at least one, lie in one row or one column.
[[nodiscard]] bool isInLine(const Area& cells);

/// "B2 B3 C2 is bent: ...", or with another word for the shape.
[[nodiscard]] std::string notStraight(const std::string& cells, const char* shape = "bent");

}  // namespace battleship::notation
