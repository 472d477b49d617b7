#include "battleship/core/packing_bounds.h"

#include <algorithm>
#include <array>

namespace battleship {
namespace {

Area along(const Area& area, Direction direction, int steps) {
  return direction == Direction::Across ? area.shifted(0, steps) : area.shifted(steps, 0);
}

// Ships that may not touch are disjoint 2 x (length + 1) boxes once each grows down and right.
Area grownDownAndRight(Area area) {
  area |= area.shifted(0, 1);
  return area | area.shifted(1, 0);
}

/// The size of the rarest of the first `colours` colours.
template <typename Colouring>
int rarestColour(const Area& area, int colours, Colouring colourOf) {
  std::array<int, kMaxShipLength> sizes{};
  for (const GridPosition cell : area) {
    ++sizes[static_cast<std::size_t>(colourOf(cell.rowIndex(), cell.columnIndex()))];
  }
  return *std::min_element(sizes.begin(), sizes.begin() + colours);
}

}  // namespace

Area bowsWithin(const Area& free, Direction direction, int length) {
  Area bows = free;
  for (int offset = 1; offset < length; ++offset) bows &= along(free, direction, -offset);
  return bows;
}

Area coverableCells(const Area& free, int length) {
  Area cells;
  for (const Direction direction : {Direction::Across, Direction::Down}) {
    const Area bows = bowsWithin(free, direction, length);
    for (int offset = 0; offset < length; ++offset) cells |= along(bows, direction, offset);
  }
  return cells;
}

bool hasRoomFor(const Area& free, const ShipCounts& ships, bool mayTouch) {
  int needed = 0;
  for (int length = kMaxShipLength; length >= 1; --length) {
    if (ships[length] == 0) continue;
    needed += ships[length] * (mayTouch ? length : 2 * (length + 1));
    const Area room = coverableCells(free, length);
    if ((mayTouch ? room : grownDownAndRight(room)).count() < needed) return false;
  }
  return true;
}

bool passesColouring(const Area& free, const ShipCounts& ships, bool mayTouch) {
  // Coloured in diagonal stripes, any `period` cells in a line have one cell of each colour.
  for (int period = 2; period <= kMaxShipLength; ++period) {
    int needed = 0;
    for (const int length : ships.lengths()) needed += length / period;
    const auto stripe = [period](int row, int column) { return (row + column) % period; };
    if (rarestColour(coverableCells(free, period), period, stripe) < needed) return false;
  }
  if (mayTouch) return true;

  // Coloured by the parities of row and column, any 2 x 2 square has one cell of each colour.
  int needed = 0;
  for (const int length : ships.lengths()) needed += (length + 1) / 2;
  const auto parities = [](int row, int column) { return row % 2 * 2 + column % 2; };
  return rarestColour(grownDownAndRight(free), 4, parities) >= needed;
}

}  // namespace battleship
