#pragma once

#include <array>
#include <chrono>
#include <string_view>

#include "battleship/play/levels.h"
#include "kit/ratings/glicko.h"

// How a rated match moves a rating. docs/club.md gives the reasons.

namespace battleship {

/// A level, and the rating that it always has.
struct LevelMark {
  const Level& level;
  double rating;
};

/// The gaps are those of a round robin under the default rules, which docs/club.md shows and
/// tests/cli/test_ladder.py plays again. `adaptive` learns, and so has no fixed strength.
inline constexpr std::array<LevelMark, 4> kMarks{
    {{kLevels[0], 1000}, {kLevels[1], 1090}, {kLevels[2], 1230}, {kLevels[3], 1620}}};

inline constexpr kit::Rating kNewcomer{1100, 350};
/// Two players' earlier matches make their next one count less for this long. It is under a week,
/// so that a weekly club starts afresh each time.
inline constexpr std::chrono::hours kRivalryMemory{6 * 24};

/// Null unless a level with a mark has that name.
[[nodiscard]] const LevelMark* findMark(std::string_view level);
[[nodiscard]] const LevelMark& nearestMark(double rating);

/// Half the width of its 95% interval.
[[nodiscard]] double errorOf(const kit::Rating& rating);
[[nodiscard]] bool isProvisional(const kit::Rating& rating);
/// The rating of someone who has not played for `pause`, and may have changed meanwhile.
[[nodiscard]] kit::Rating afterPause(const kit::Rating& rating, std::chrono::seconds pause);
/// `earlierMeetings` is how often the two have met within `kRivalryMemory`.
[[nodiscard]] kit::Rating afterMatch(const kit::Rating& own, const kit::Rating& opponent,
                                     bool hasWon, int earlierMeetings);

}  // namespace battleship
