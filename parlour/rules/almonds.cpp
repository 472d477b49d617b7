#include "parlour/rules/almonds.h"

#include <string>

#include "kit/errors.h"
#include "kit/text/text.h"

namespace parlour {

Almonds Almonds::parse(std::string_view squares) {
  const std::string symbols = kit::toLower(squares);
  if (symbols.size() != kSide * kSide || symbols.find_first_not_of("a-e.") != std::string::npos) {
    throw kit::InputError("a position is 25 of A and -, not " + kit::quote(squares));
  }
  Almonds position{0};
  for (int read = 0; const char symbol : symbols) {
    if (symbol == 'a') position.almonds |= bitAt({read % kSide, kSide - 1 - read / kSide});
    ++read;
  }
  if (const int count = countOf(position.almonds); count < 1 || count > kMost) {
    throw kit::InputError("a position has 1 to 9 almonds, not " + std::to_string(count));
  }
  return position;
}

MoveList Almonds::moves() const {
  constexpr Bitboard kBoard = 0x1f1f1f1f1f;
  MoveList list;
  for (const Direction go : kDirections) {
    for (const int to : Each{go(go(almonds) & almonds) & kBoard & ~almonds}) {
      list.add(moveBetween(to - 2 * go.step, to));
    }
  }
  return list;
}

Almonds Almonds::after(Move move) const {
  const int from = originOf(move);
  const int to = targetOf(move);
  return {almonds ^ bitAt(from) ^ bitAt((from + to) / 2) ^ bitAt(to)};
}

}  // namespace parlour
