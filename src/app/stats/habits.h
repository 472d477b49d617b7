#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "battleship/play/moves.h"

namespace battleship::app {

/// The kinds of shot that can fall short of the best.
enum class Habit : std::uint8_t {
  KnownWater,
  LeavingAHit,
  Finishing,
  BesideAMiss,
  AlongTheEdge,
  OpenWater
};

struct HabitName {
  std::string_view key;
  /// Follows "Your costliest habit is".
  std::string_view words;
};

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
  /// The shots wasted, by `Habit`. A shot wastes the time that the best shots would take to make up
  /// the chance it gave away, and a whole shot at most.
  std::array<double, kHabits.size()> wasted{};
};

/// Takes about a second: it counts the odds before each of the side's shots. The last two
/// arguments are those of `reviewMatch`.
[[nodiscard]] ShotCosts costsOf(const Rules& rules, std::span<const Move> moves, Side side,
                                int threads, const std::function<void(std::size_t)>& progress);

[[nodiscard]] inline bool isOnEdge(GridPosition cell, const Rules& rules) {
  return !rules.contains(cell.moved(-1, -1)) || !rules.contains(cell.moved(1, 1));
}

}  // namespace battleship::app
