#pragma once

#include <string_view>

#include "battleship/core/fleet.h"
#include "battleship/core/random.h"
#include "battleship/strategies/past_game.h"

namespace battleship {

/// What users are told of a placer that `isApproximate`.
inline constexpr std::string_view kApproximateFleetsNote =
    "these rules are too tight to sample exactly; fleets may not be uniform";

/// A way to choose fleets under one set of rules, on one thread.
class Placer {
 public:
  virtual ~Placer() = default;

  /// A legal fleet that depends on `random` and on what it has learnt, not on earlier calls.
  [[nodiscard]] virtual Fleet place(Random& random) = 0;

  /// True if the rules are so tight that the fleets may not follow the placer's usual odds.
  [[nodiscard]] virtual bool isApproximate() const { return false; }

  /// Called after each game, if its registry entry says that it `learns`. All of this object's
  /// games are then against one opponent.
  virtual void learn(const PastGame& /*game*/) {}
};

}  // namespace battleship
