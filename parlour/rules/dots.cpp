#include "parlour/rules/dots.h"

#include <algorithm>
#include <cassert>

namespace parlour {

Dots::Dots(int rows, int columns, int players) : rows(rows), columns(columns), players(players) {
  assert(std::max(rows, columns) <= kLongestSide && players <= kMostPlayers);
}

int Dots::mostSidesBeside(Move edge) const {
  const auto [first, second] = boxesBeside(edge);
  return std::max(sidesOf(first), sidesOf(second));
}

std::vector<Move> Dots::moves() const {
  std::vector<Move> edges;
  for (int y = 0; y <= rows; ++y) {
    for (int x = 0; x <= columns; ++x) {
      const int box = boxAt({x, y});
      if (x < columns && !isDrawn(box - kStride)) edges.push_back(box - kStride);
      if (y < rows && !isDrawn(box - 1)) edges.push_back(box - 1);
    }
  }
  return edges;
}

int Dots::draw(Move edge) {
  assert(!isDrawn(edge));
  cells_[static_cast<std::size_t>(edge)] = 1;
  int completed = 0;
  for (const int box : boxesBeside(edge)) {
    if (sidesOf(box) < 4) continue;
    cells_[static_cast<std::size_t>(box)] = static_cast<std::uint8_t>(toMove + 1);
    ++completed;
  }
  boxes_[static_cast<std::size_t>(toMove)] += completed;
  if (completed == 0) toMove = (toMove + 1) % players;
  return completed;
}

Dots Dots::after(Move edge) const {
  Dots next = *this;
  next.draw(edge);
  return next;
}

}  // namespace parlour
