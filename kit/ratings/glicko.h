#pragma once

#include <span>

// Glickman's Glicko system, for a ladder. Unlike `fitRatings`, it moves a rating only when its
// player plays, and it follows a player who improves. Its scale is Elo's.

namespace kit {

/// What is believed of one player's strength: a normal distribution.
struct Rating {
  double value = 0;
  /// The standard deviation. It is 0 for a fixed mark, which no game moves.
  double deviation = 0;
};

struct RatedResult {
  Rating opponent;
  /// 1 for a win, and 0 for a loss.
  double score = 0;
  /// The share of a game that it counts as.
  double weight = 1;
};

/// The rating after those results, which count as if they were played at one time.
[[nodiscard]] Rating ratingAfter(const Rating& before, std::span<const RatedResult> results);

}  // namespace kit
