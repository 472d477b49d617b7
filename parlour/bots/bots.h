#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "kit/random.h"
#include "kit/text/text.h"
#include "parlour/rules/checkers.h"
#include "parlour/rules/dots.h"
#include "parlour/rules/reversi.h"

namespace parlour {

enum class Level : std::uint8_t { Random, Easy, Medium, Hard, Expert };
inline constexpr std::array<std::string_view, 5> kLevelNames{"random", "easy", "medium", "hard",
                                                             "expert"};

/// In any case.
[[nodiscard]] inline std::optional<Level> levelNamed(std::string_view name) {
  const auto* found = std::find(kLevelNames.begin(), kLevelNames.end(), kit::toLower(name));
  if (found == kLevelNames.end()) return std::nullopt;
  return static_cast<Level>(found - kLevelNames.begin());
}

/// Chooses a move in the last of a game's positions, which must have one.
template <typename Position>
using Player = std::function<Move(const std::vector<Position>& game, kit::Random& random)>;

[[nodiscard]] Player<Reversi> reversiBot(Level level);
[[nodiscard]] Player<Checkers> checkersBot(Level level);
[[nodiscard]] Player<Dots> dotsBot(Level level);

}  // namespace parlour
