#pragma once

#include <array>
#include <string>
#include <string_view>

namespace battleship {

/// How well the computer plays.
struct Level {
  std::string_view name;
  /// `STRATEGY` or `STRATEGY/PLACER`.
  std::string_view bot;
  std::string_view description;

  /// What it is called in a seat.
  [[nodiscard]] std::string seatName() const { return "Computer (" + std::string(name) + ')'; }
};

inline constexpr std::array<Level, 5> kLevels{{
    {"easy", "dfs", "Fires at random, then follows up its hits."},
    {"medium", "parity", "Hunts in a pattern."},
    {"hard", "density", "Fires where the most ships could lie."},
    {"expert", "expert/hidden", "Works out the odds, and hides its own fleet well."},
    {"adaptive", "adaptive", "Learns your habits from match to match."},
}};
inline constexpr std::string_view kDefaultLevel = "medium";

}  // namespace battleship
