#include <array>

#include "parlour/bots/bots.h"
#include "parlour/bots/reversi_endgame.h"
#include "parlour/bots/reversi_features.h"
#include "parlour/bots/search.h"

namespace parlour {
namespace {

/// What the player to move has, whatever the opponent has.
int assets(const Reversi& position) {
  // The first few moves to choose from matter far more than the tenth.
  constexpr std::array kMobility{0, 90, 160, 215, 260, 298, 330, 358, 383, 405, 425, 443, 459, 474};
  const Bitboard own = position.own;
  const Bitboard empties = position.empties();
  const Bitboard besideOpenCorner = around(empties & kCorners);
  const Bitboard rim = kEndRows | kSideColumns;
  const Bitboard placements = position.placements();
  const auto choices = static_cast<std::size_t>(countOf(placements));
  return kMobility[std::min(choices, kMobility.size() - 1)] + 60 * countOf(placements & kCorners) +
         10 * countOf(around(position.other) & empties) - 10 * countOf(around(empties) & own) +
         200 * countOf(own & kCorners) + 35 * countOf(stableOnRim(own, empties)) -
         150 * countOf(own & besideOpenCorner & ~rim) - 35 * countOf(own & besideOpenCorner & rim);
}

}  // namespace

int evaluateReversi(const Reversi& position) {
  return assets(position) - assets(position.after(kPass));
}

Player<Reversi> reversiBot(Level level) {
  struct Strength {
    Effort effort;
    /// From so many empty squares on, it plays perfectly.
    int solves;
  };
  // A search of no depth leaves the choice to chance.
  constexpr std::array<Strength, 5> kStrengths{
      {{{0}, 0}, {{1}, 0}, {{3}, 8}, {{5}, 12}, {{30, 300'000}, 18}}};
  return [strength = kStrengths[static_cast<std::size_t>(level)]](const auto& game,
                                                                  kit::Random& random) {
    if (countOf(game.back().empties()) <= strength.solves) return solveReversi(game.back()).best;
    return Search<Reversi, evaluateReversi>(game, strength.effort).bestMove(random);
  };
}

}  // namespace parlour
