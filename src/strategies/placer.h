#pragma once

#include "battleship/core/fleet.h"
#include "battleship/core/random.h"

namespace battleship {

/// A way to choose fleets under one set of rules, on one thread.
class Placer {
 public:
  virtual ~Placer() = default;

  /// A legal fleet that depends on `random` alone, not on earlier calls.
  [[nodiscard]] virtual Fleet place(Random& random) = 0;

  /// True if the rules are so tight that the fleets may not follow the placer's usual odds.
  [[nodiscard]] virtual bool isApproximate() const { return false; }
};

}  // namespace battleship
