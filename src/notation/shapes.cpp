#include "battleship/notation/shapes.h"

#include "battleship/core/ship.h"

namespace battleship::notation {

std::vector<Area> groupsIn(Area cells, bool byCorners) {
  std::vector<Area> groups;
  while (!cells.empty()) {
    Area group;
    Area fresh;
    for (fresh.insert(*cells.begin()); !fresh.empty();) {
      group |= fresh;
      cells -= fresh;
      Area near;
      for (const GridPosition cell : fresh) {
        near |= byCorners ? Ship(cell, cell).blockedArea() : Ship(cell, cell).areaWithSides();
      }
      fresh = near & cells;
    }
    groups.push_back(group);
  }
  return groups;
}

bool isInLine(const Area& cells) {
  const GridPosition first = *cells.begin();
  return Area::rectangle(1, kMaxSide).shifted(first.rowIndex(), 0).includes(cells) ||
         Area::rectangle(kMaxSide, 1).shifted(0, first.columnIndex()).includes(cells);
}

std::string notStraight(const std::string& cells, const char* shape) {
  return cells + " is " + shape + ": a ship lies in one row or one column";
}

}  // namespace battleship::notation
