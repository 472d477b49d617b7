#include <algorithm>
#include <array>
#include <cstdlib>

#include "parlour/bots/bots.h"
#include "parlour/bots/search.h"

namespace parlour {
namespace {

int materialOf(Bitboard pieces, Bitboard kings) {
  return 100 * countOf(pieces) + 35 * countOf(pieces & kings);
}

/// Men at home keep the opponent from crowning; men in the far half will soon crown themselves.
int placingOf(const Checkers& position, int player) {
  constexpr Bitboard kCentre = 0x00003c3c3c3c0000;
  constexpr Bitboard kLowerHalf = 0xffffffff;
  const Bitboard pieces = position.piecesOf(player);
  const Bitboard men = pieces & ~position.kings;
  const bool guards = (position.piecesOf(1 - player) & ~position.kings) != 0;
  return (guards ? 9 : -9) * countOf(men & Checkers::crowningRow(1 - player)) +
         4 * countOf(men & (player == 0 ? kLowerHalf : ~kLowerHalf)) +
         5 * countOf(pieces & kCentre);
}

/// How far, in all, the hunters are from their nearest prey.
int distanceOf(Bitboard hunters, Bitboard prey) {
  int total = 0;
  for (const int hunter : Each{hunters}) {
    int nearest = 7;
    for (const int target : Each{prey}) {
      const Square from = squareAt(hunter);
      const Square to = squareAt(target);
      nearest = std::min(nearest, std::max(std::abs(from.x - to.x), std::abs(from.y - to.y)));
    }
    total += nearest;
  }
  return total;
}

int evaluateCheckers(const Checkers& position) {
  const int ours = materialOf(position.own, position.kings);
  const int theirs = materialOf(position.other, position.kings);
  // A lead counts for more as pieces go, so the leader trades, and sends its kings to force that.
  int score = ours - theirs + 250 * (ours - theirs) / (ours + theirs);
  if (ours > theirs) score -= 2 * distanceOf(position.own & position.kings, position.other);
  if (ours < theirs) score += 2 * distanceOf(position.other & position.kings, position.own);
  return score + placingOf(position, position.toMove) - placingOf(position, 1 - position.toMove);
}

}  // namespace

Player<Checkers> checkersBot(Level level) {
  constexpr std::array<Effort, 5> kEfforts{{{0}, {1}, {3}, {6}, {40, 200'000}}};
  return
      [effort = kEfforts[static_cast<std::size_t>(level)]](const auto& game, kit::Random& random) {
        return Search<Checkers, evaluateCheckers>(game, effort).bestMove(random);
      };
}

}  // namespace parlour
