#pragma once

#include <chrono>

namespace battleship {

/// How long an outside bot may take. Each limit is one deadline on the wall clock: output that is
/// not the answer does not renew it.
struct TimeLimits {
  /// From `battleship 1` to `ready`.
  std::chrono::milliseconds start{10'000};
  /// From `place` or `shoot` to the answer.
  std::chrono::milliseconds move{2'000};
};

}  // namespace battleship
