#include "kit/ratings/glicko.h"

#include <cmath>
#include <numbers>

#include "kit/ratings/ratings.h"

namespace kit {

Rating ratingAfter(const Rating& before, std::span<const RatedResult> results) {
  if (before.deviation == 0) return before;
  // The change in the natural logarithm of the odds for one point of Elo.
  constexpr double kSlope = std::numbers::ln10 / 400;
  double precision = 1 / (before.deviation * before.deviation);
  double surprise = 0;
  for (const RatedResult& result : results) {
    // A lead over an opponent whose rating is in doubt foretells less.
    const double doubt = kSlope * result.opponent.deviation / std::numbers::pi;
    const double damping = 1 / std::sqrt(1 + 3 * doubt * doubt);
    const double expected = shareOfElo(damping * (before.value - result.opponent.value));
    const double slope = kSlope * damping;
    precision += result.weight * slope * slope * expected * (1 - expected);
    surprise += result.weight * slope * (result.score - expected);
  }
  return {before.value + surprise / precision, 1 / std::sqrt(precision)};
}

}  // namespace kit
