#include "battleship/core/rules.h"

namespace battleship {

InlineList<int, kMaxShips> ShipCounts::lengths() const {
  InlineList<int, kMaxShips> all;
  for (int length = kMaxShipLength; length >= 1; --length) {
    for (int ship = 0; ship < (*this)[length]; ++ship) all.add(length);
  }
  return all;
}

int ShipCounts::lengthAt(int place) const {
  for (int length = kMaxShipLength; length >= 1 && place >= 1; --length) {
    place -= (*this)[length];
    if (place < 1) return length;
  }
  return 0;
}

int ShipCounts::firstPlace(int length) const {
  int place = 1;
  for (int longer = length + 1; longer <= kMaxShipLength; ++longer) place += (*this)[longer];
  return place;
}

std::string boardRange(const Rules& rules) {
  return "A1 to " + toString(GridPosition::at(rules.rows - 1, rules.columns - 1));
}

}  // namespace battleship
