#pragma once

#include <cstdint>

#include "battleship/tournament/tournament.h"

namespace battleship {

/// 95% of a normal distribution lies within so many standard deviations.
inline constexpr double kZ95 = 1.959963984540054;

/// One player's results against another. Battleship has no draws, but the published figures that
/// these formulas are checked against do.
struct Score {
  std::uint64_t wins = 0;
  std::uint64_t losses = 0;
  std::uint64_t draws = 0;
};

/// The lead in Elo of a player who wins this `share` of the games, and the reverse.
[[nodiscard]] double eloOfShare(double share);
[[nodiscard]] double shareOfElo(double elo);

/// A clean sweep has no finite lead. It is rated as if the loser had won half a game, and the open
/// end of its interval mirrors the other.
[[nodiscard]] Elo eloDifference(const Score& score);
[[nodiscard]] double likelihoodOfSuperiority(const Score& score);

/// Wald's test, for a score without draws.
[[nodiscard]] SprtState sprtState(const Sprt& sprt, const Score& score);

}  // namespace battleship
