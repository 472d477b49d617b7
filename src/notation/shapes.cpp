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
  bool isRow = true;
  bool isColumn = true;
  for (const GridPosition cell : cells) {
    isRow = isRow && cell.rowIndex() == first.rowIndex();
    isColumn = isColumn && cell.columnIndex() == first.columnIndex();
  }
  return isRow || isColumn;
}

std::string notStraight(const std::string& cells, const char* shape) {
  return cells + " is " + shape + ": a ship lies in one row or one column";
}

}  // namespace battleship::notation
