#include "parlour/rules/checkers.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "kit/random.h"

namespace parlour {
namespace {

constexpr std::array kDiagonals{kDirections[0], kDirections[1], kDirections[4], kDirections[5]};

}  // namespace

Bitboard Checkers::movers(Direction direction) const {
  const Bitboard free = jumper != 0 ? jumper : own;
  const bool isForward = (direction.step < 0) == (toMove == 0);
  return isForward ? free : free & kings;
}

MoveList Checkers::jumps() const {
  MoveList list;
  for (const Direction go : kDiagonals) {
    for (const int to : Each{go(go(movers(go)) & other) & ~(own | other)}) {
      list.add(moveBetween(to - 2 * go.step, to));
    }
  }
  return list;
}

void Checkers::addSteps(MoveList& list) const {
  for (const Direction go : kDiagonals) {
    for (const int to : Each{go(movers(go)) & ~(own | other)})
      list.add(moveBetween(to - go.step, to));
  }
}

MoveList Checkers::moves() const {
  MoveList list = jumps();
  if (own == 0 || other == 0) return list;
  if (jumper == 0 && (isCasual || list.empty())) addSteps(list);
  if (isCasual && jumper != 0) list.add(kPass);
  if (isCasual && list.empty()) {
    const Checkers skipped = after(kPass);
    MoveList replies = skipped.jumps();
    skipped.addSteps(replies);
    if (!replies.empty()) list.add(kPass);
  }
  return list;
}

Checkers Checkers::after(Move move) const {
  Checkers next = *this;
  if (move != kPass) {
    const Bitboard from = bitAt(originOf(move));
    const Bitboard to = bitAt(targetOf(move));
    const bool isKing = (kings & from) != 0;
    const bool isJump = std::abs(originOf(move) - targetOf(move)) > 9;
    const Bitboard captured = isJump ? bitAt((originOf(move) + targetOf(move)) / 2) : 0;
    next.own ^= from | to;
    next.other ^= captured;
    next.kings = (kings & ~from & ~captured) | (isKing ? to : to & crowningRow(toMove));
    next.idlePlies = isKing && !isJump ? idlePlies + 1 : 0;
    next.jumper = to;
    const bool isCrowned = !isKing && (next.kings & to) != 0;
    if (isJump && !isCrowned && !next.jumps().empty()) return next;
  }
  next.jumper = 0;
  next.toMove = 1 - toMove;
  std::swap(next.own, next.other);
  return next;
}

int Checkers::finalScore() const {
  if (other == 0) return 1;
  return isCasual && own != 0 ? 0 : -1;
}

std::uint64_t Checkers::key() const {
  // Pieces stand on every other square, so a set that is moved one square sideways fits between.
  const auto between = [](Bitboard squares) {
    return (squares & 0x5555555555555555) << 1 | (squares >> 1 & 0x5555555555555555);
  };
  return kit::Random::mix(kit::Random::mix(own | between(other)) ^ (kings | between(jumper))) +
         static_cast<std::uint64_t>(toMove);
}

bool isDrawn(const std::vector<Checkers>& game) {
  const std::uint64_t key = game.back().key();
  const auto isSame = [key](const Checkers& earlier) { return earlier.key() == key; };
  return game.back().idlePlies >= Checkers::kMostIdlePlies ||
         std::count_if(game.begin(), game.end(), isSame) >= 3;
}

}  // namespace parlour
