#pragma once

#include <array>
#include <string_view>

namespace battleship {

/// How well the computer plays.
struct Level {
  std::string_view name;
  /// `STRATEGY` or `STRATEGY/PLACER`.
  std::string_view bot;
};

inline constexpr std::array<Level, 5> kLevels{{
    {"easy", "dfs"},
    {"medium", "parity"},
    {"hard", "density"},
    {"expert", "expert/hidden"},
    {"adaptive", "adaptive"},
}};
inline constexpr std::string_view kDefaultLevel = "medium";

}  // namespace battleship
