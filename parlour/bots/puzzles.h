#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "parlour/rules/almonds.h"
#include "parlour/rules/magic.h"

namespace parlour {

/// The squares that one almond visits in a turn.
using AlmondTurn = std::vector<Square>;

/// A solution in the fewest turns, if there is any. The almond `held` may jump on at no cost.
[[nodiscard]] std::optional<std::vector<AlmondTurn>> solveAlmonds(
    Almonds position, std::optional<Square> held = std::nullopt);

/// The ways to fill the gaps, reflections and rotations included. From an empty square of order 5
/// or more, it would take years.
[[nodiscard]] std::uint64_t countMagic(const Magic& start);

struct MagicCompletion {
  std::optional<Magic> square;
  /// With no square: whether it is proved that there is none, or the search only gave up.
  bool isImpossible = false;
};

[[nodiscard]] MagicCompletion completeMagic(const Magic& start);

}  // namespace parlour
