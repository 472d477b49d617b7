#include "parlour/rules/reversi.h"

#include "kit/random.h"

namespace parlour {
namespace {

/// For each square and direction, the squares from there to the rim.
constexpr auto kRays = [] {
  std::array<std::array<Bitboard, 8>, 64> rays{};
  for (std::size_t square = 0; square < 64; ++square) {
    for (std::size_t way = 0; way < 8; ++way) {
      for (Bitboard next = Bitboard{1} << square; (next = kDirections[way](next)) != 0;) {
        rays[square][way] |= next;
      }
    }
  }
  return rays;
}();

/// The squares just past each run of `other` that starts beside `own`, both ways along a line.
/// A run has at most six discs: two single steps and two double steps cover it.
template <int Step>
Bitboard pastRuns(Bitboard own, Bitboard other) {
  Bitboard up = other & own << Step;
  Bitboard down = other & own >> Step;
  up |= other & up << Step;
  down |= other & down >> Step;
  const Bitboard pairs = other & other << Step;
  up |= pairs & up << 2 * Step;
  up |= pairs & up << 2 * Step;
  down |= pairs >> Step & down >> 2 * Step;
  down |= pairs >> Step & down >> 2 * Step;
  return up << Step | down >> Step;
}

}  // namespace

Bitboard Reversi::placements() const {
  // A run that is not upright cannot hold a disc at the side, and so never wraps round the board.
  const Bitboard inner = other & ~(kLeftColumn | kRightColumn);
  return empties() & (pastRuns<1>(own, inner) | pastRuns<7>(own, inner) | pastRuns<8>(own, other) |
                      pastRuns<9>(own, inner));
}

Bitboard Reversi::flips(int square) const {
  const auto& rays = kRays[static_cast<std::size_t>(square)];
  Bitboard flipped = 0;
  // A run ends at the nearest square of its ray that is not the opponent's, and turns if that is
  // ours. Going up, the nearest is the lowest bit; going down, the highest.
#pragma GCC unroll 4
  for (std::size_t way = 0; way < 4; ++way) {
    const Bitboard stopsAbove = rays[way] & ~other;
    const Bitboard above = stopsAbove & -stopsAbove & own;
    flipped |= rays[way] & (above - (above != 0 ? 1 : 0));
    const Bitboard stopsBelow = rays[way + 4] & ~other;
    const Bitboard below = bitAt(63 - std::countl_zero(stopsBelow | 1)) & stopsBelow & own;
    flipped |= rays[way + 4] & -(below << 1);
  }
  return flipped;
}

MoveList Reversi::moves() const {
  MoveList list;
  for (const int square : Each{placements()}) list.add(square);
  if (list.empty() && after(kPass).placements() != 0) list.add(kPass);
  return list;
}

int Reversi::finalScore() const {
  const int ours = countOf(own);
  const int theirs = countOf(other);
  return ours > theirs ? 64 - 2 * theirs : ours < theirs ? 2 * ours - 64 : 0;
}

std::uint64_t Reversi::key() const { return kit::Random::mix(own ^ kit::Random::mix(other)); }

}  // namespace parlour
