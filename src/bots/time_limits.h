#pragma once

#include <chrono>
#include <optional>

namespace battleship {

inline constexpr std::chrono::milliseconds kDefaultTimeBank{200};

/// How long an outside bot may take. Each limit is one deadline on the wall clock: output that is
/// not the answer does not renew it.
struct TimeLimits {
  /// From `battleship 1` to `ready`.
  std::chrono::milliseconds start{10'000};
  /// From `place` or `shoot` to the answer.
  std::chrono::milliseconds move{2'000};
  /// How late its answers in one game may be, all together. If it is not set, a run that goes on
  /// keeps its own, and anything else has `kDefaultTimeBank`.
  std::optional<std::chrono::milliseconds> bank{};
};

}  // namespace battleship
