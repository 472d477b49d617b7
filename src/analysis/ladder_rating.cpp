#include "battleship/analysis/ladder_rating.h"

#include <algorithm>
#include <cmath>

#include "kit/ratings/ratings.h"

namespace battleship {
namespace {

/// A newcomer comes below this after about ten matches against levels.
constexpr double kProvisionalDeviation = 110;
/// The standard deviation of the change in someone's strength in one day.
constexpr double kDriftADay = 8;
/// It is more than nothing, so that a club of newcomers comes to have ratings.
constexpr double kLeastWeight = 0.1;

// A second player of one's own is an unknown whom one meets again and again. Wins and losses are
// weighted alike, so honest rivals are rated more slowly, but not wrongly.
double weightAgainst(const kit::Rating& opponent, int earlierMeetings) {
  if (opponent.deviation == 0) return 1;
  const double known = 1 - std::pow(opponent.deviation / kNewcomer.deviation, 2);
  return std::max(known, kLeastWeight) * std::pow(2.0 / (2 + earlierMeetings), 2);
}

}  // namespace

const LevelMark* findMark(std::string_view level) {
  const auto* found = std::find_if(kMarks.begin(), kMarks.end(),
                                   [&](const LevelMark& mark) { return mark.level.name == level; });
  return found == kMarks.end() ? nullptr : found;
}

const LevelMark& nearestMark(double rating) {
  return *std::min_element(kMarks.begin(), kMarks.end(),
                           [&](const LevelMark& one, const LevelMark& next) {
                             return std::abs(one.rating - rating) < std::abs(next.rating - rating);
                           });
}

double errorOf(const kit::Rating& rating) { return kit::kZ95 * rating.deviation; }

bool isProvisional(const kit::Rating& rating) { return rating.deviation > kProvisionalDeviation; }

kit::Rating afterPause(const kit::Rating& rating, std::chrono::seconds pause) {
  if (rating.deviation == 0) return rating;
  // A clock that was set back gives a pause below zero.
  const double days = std::max(0.0, static_cast<double>(pause.count()) / 86'400);
  const double deviation = std::hypot(rating.deviation, kDriftADay * std::sqrt(days));
  return {rating.value, std::min(deviation, kNewcomer.deviation)};
}

kit::Rating afterMatch(const kit::Rating& own, const kit::Rating& opponent, bool hasWon,
                       int earlierMeetings) {
  const std::array results{
      kit::RatedResult{opponent, hasWon ? 1.0 : 0.0, weightAgainst(opponent, earlierMeetings)}};
  return kit::ratingAfter(own, {results.data(), results.size()});
}

}  // namespace battleship
