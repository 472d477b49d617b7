#include "battleship/core/packing_bounds.h"

#include <algorithm>
#include <array>
#include <bit>

namespace battleship {
namespace {

// Ships that may not touch are disjoint 2 x (length + 1) boxes once each grows down and right.
Area grownDownAndRight(Area area) {
  area |= area.shifted(0, 1);
  return area | area.shifted(1, 0);
}

// Ships share no cell, or where sides may not touch no side of a cell, or else no corner of one.
int roomIn(const Area& area, Touch touch) {
  if (touch == Touch::Corners) {
    return (area | area.shifted(0, 1)).count() + (area | area.shifted(1, 0)).count();
  }
  return (touch == Touch::Yes ? area : grownDownAndRight(area)).count();
}

int roomTakenBy(int length, Touch touch) {
  if (touch == Touch::Corners) return 3 * length + 1;
  return touch == Touch::Yes ? length : 2 * (length + 1);
}

/// Where ships meet only at corners, a square of four cells has at most two of theirs.
int twoOfEachSquare(const Area& area) {
  int cells = 0;
  for (int row = 0; row < kMaxSide; row += 2) {
    for (int column = 0; column < kMaxSide; column += 2) {
      cells += std::min(2, std::popcount(area.row(row) >> column & 3U) +
                               std::popcount(area.row(row + 1) >> column & 3U));
    }
  }
  return cells;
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

Area coverableCells(const Area& free, int length) {
  Area cells;
  for (const Direction direction : {Direction::Across, Direction::Down}) {
    Area bows = free;
    for (int offset = 1; offset < length; ++offset) bows &= along(free, direction, -offset);
    for (int offset = 0; offset < length; ++offset) cells |= along(bows, direction, offset);
  }
  return cells;
}

bool hasRoomFor(const Area& free, const ShipCounts& ships, Touch touch) {
  int needed = 0;
  for (int length = ships.longest(); length >= 1; --length) {
    if (ships[length] == 0) continue;
    needed += ships[length] * roomTakenBy(length, touch);
    if (roomIn(coverableCells(free, length), touch) < needed) return false;
  }
  return true;
}

bool passesColouring(const Area& free, const ShipCounts& ships, Touch touch) {
  // Coloured in diagonal stripes, any `period` cells in a line have one cell of each colour.
  for (int period = 2; period <= ships.longest(); ++period) {
    int needed = 0;
    for (const int length : ships.lengths()) needed += length / period;
    const auto stripe = [period](int row, int column) { return (row + column) % period; };
    if (rarestColour(coverableCells(free, period), period, stripe) < needed) return false;
  }
  if (touch != Touch::No) return touch == Touch::Yes || twoOfEachSquare(free) >= ships.cells();

  // Coloured by the parities of row and column, any 2 x 2 square has one cell of each colour.
  int needed = 0;
  for (const int length : ships.lengths()) needed += (length + 1) / 2;
  const auto parities = [](int row, int column) { return row % 2 * 2 + column % 2; };
  return rarestColour(grownDownAndRight(free), 4, parities) >= needed;
}

}  // namespace battleship
