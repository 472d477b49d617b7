#include "battleship/strategies/odds/part_table.h"

namespace battleship::odds {

bool PartTable::suits(const ShipCounts& fleet) {
  constexpr int kMaxParts = 10'000;
  int parts = 1;
  for (int length = 1; length <= kMaxShipLength; ++length) parts *= fleet[length] + 1;
  return parts <= kMaxParts;
}

PartTable::PartTable(const Puzzle& puzzle) {
  // Ships that may not touch are disjoint rectangles once padded below and to the right.
  const auto roomFor = [&](const ShipCounts& ships) {
    const int padded = 2 * (ships.cells() + ships.ships());
    return static_cast<std::size_t>(puzzle.rules.touch != Touch::No ? ships.cells() : padded);
  };
  const SubFleets parts(puzzle.ships);
  size_ = parts.size();
  mostRoom_ = roomFor(puzzle.ships);
  longest_ = static_cast<std::size_t>(puzzle.ships.longest());
  having_ = BitRows(kMaxShipLength + 1, (size_ + kWordBits - 1) / kWordBits);
  fitting_ = BitRows(mostRoom_ + 1, words());

  for (int length = 0; length <= puzzle.ships.longest(); ++length) {
    const auto row = static_cast<std::size_t>(length);
    strides_[row] = length == 0 ? 0 : parts.ofOneShip(length);
    for (std::size_t part = 0; part < size_; ++part) {
      if (length == 0 || parts[part][length] > 0) having_.set(row, part);
    }
  }
  for (std::size_t part = 0; part < size_; ++part) fitting_.set(roomFor(parts[part]), part);
  for (std::size_t room = 1; room <= mostRoom_; ++room) fitting_.include(room, fitting_[room - 1]);
}

}  // namespace battleship::odds
