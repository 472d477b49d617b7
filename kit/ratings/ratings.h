#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "kit/ratings/types.h"

namespace kit {

/// 95% of a normal distribution lies within so many standard deviations.
inline constexpr double kZ95 = 1.959963984540054;

/// One player's results against another.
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

/// Wald's test. With draws, each hypothesis takes the rate of draws that suits it best.
[[nodiscard]] SprtState sprtState(const Sprt& sprt, const Score& score);

/// One player's results in series, whose games may depend on each other: how many series ended with
/// each number of wins and of games. The functions below take a series as one observation.
struct SeriesScore {
  std::map<std::pair<std::uint64_t, std::uint64_t>, std::uint64_t> counts;

  void add(std::uint64_t wins, std::uint64_t games) { ++counts[{wins, games}]; }
  [[nodiscard]] Score total() const;
  /// How many independent games would tell as much: from one for each series to all of them.
  [[nodiscard]] double effectiveGames() const;
};

[[nodiscard]] Elo eloOfSeries(const SeriesScore& score);
[[nodiscard]] double superiorityInSeries(const SeriesScore& score);
[[nodiscard]] SprtState sprtOfSeries(const Sprt& sprt, const SeriesScore& score);

/// `wins[i][j]` is how often player `i` beat player `j`. A draw is half a win for each.
using WinTable = std::vector<std::vector<double>>;

/// The Bradley-Terry ratings under which all the games are likeliest, with a mean of 0. Their
/// intervals come from the curvature of that likelihood, and are cautious where there are draws.
/// If sweeps would push players infinitely far apart, a winless one is rated as if it had won half
/// a game. In a round robin with equal games, the ratings are always in the order of the scores.
/// `inflation`, if given, has each pair's games over its effective games, and widens the intervals.
[[nodiscard]] std::vector<Elo> fitRatings(WinTable wins, const WinTable& inflation = {});

}  // namespace kit
