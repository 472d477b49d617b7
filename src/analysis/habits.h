#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "battleship/play/moves.h"
#include "kit/parallel_for.h"

namespace battleship {

struct HabitName {
  std::string_view key;
  /// Follows "Your costliest habit is".
  std::string_view words;
};

/// The kinds of shot that can fall short of the best.
inline constexpr std::array<HabitName, 6> kHabits{{
    {"known_water", "firing where no ship can lie"},
    {"leaving_a_hit", "leaving a damaged ship to hunt elsewhere"},
    {"finishing", "trying the less likely side of a damaged ship first"},
    {"beside_a_miss", "hunting next to your own misses"},
    {"along_the_edge", "hunting along the edge"},
    {"open_water", "hunting where few ships would fit"},
}};

/// What is kept of one side's review.
struct ShotCosts {
  /// The share of the best chances on offer that the shots took.
  double aim = 1;
  /// The shots wasted, in the order of `kHabits`. A shot wastes the time that the best shots would
  /// take to make up the chance it gave away, and a whole shot at most.
  std::array<double, kHabits.size()> wasted{};
};

/// Takes about a second: it counts the odds before each of the side's shots.
[[nodiscard]] ShotCosts costsOf(const MatchRecord& record, Side side,
                                const kit::ParallelFor& loop = {});

/// The form in which costs are stored. Any other text is read as nothing.
[[nodiscard]] std::string toString(const ShotCosts& costs);
[[nodiscard]] std::optional<ShotCosts> parseShotCosts(std::string_view text);

[[nodiscard]] inline bool isOnEdge(GridPosition cell, const Rules& rules) {
  return !rules.contains(cell.moved(-1, -1)) || !rules.contains(cell.moved(1, 1));
}

}  // namespace battleship
