#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/analysis/review.h"
#include "battleship/core/percent.h"

namespace battleship {

struct CostlyShot {
  /// Into the match's moves.
  std::size_t index = 0;
  /// "Move 14: A1 had a 4% chance; E5 had 43%."
  std::string text;
};

/// What a player is told at the end of a match. It says "you".
struct ReviewSummary {
  /// Up to three, the costliest first.
  std::vector<CostlyShot> costliest;
  std::vector<std::string> luckAndSkill;

  /// All of it, with a heading over the shots.
  [[nodiscard]] std::vector<std::string> lines() const;
};

[[nodiscard]] ReviewSummary summarizeReview(const Review& review, std::span<const Move> moves,
                                            Side side);

/// "+1.5", and a zero without the sign that rounding leaves on it.
[[nodiscard]] std::string signedHits(double hits);
/// "good luck", "bad luck" or, within one standard deviation, "ordinary luck".
[[nodiscard]] std::string_view luckOf(const Performance& played);
/// "lead of 3 hits is +2.0 from skill and +1.0 from luck. It was mostly earned.", to follow the
/// leader's name.
[[nodiscard]] std::string describeLead(const Review& review, Side leader);

}  // namespace battleship
