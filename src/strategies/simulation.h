#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "battleship/strategies/registry.h"
#include "battleship/strategies/shot_tally.h"

namespace battleship {

/// Many games of one strategy against fleets that never fire back. Each game has seeds of its own,
/// so the tally is the same at any number of threads. Memory does not grow with the games.
struct Simulation {
  struct Result {
    ShotTally tally;
    /// By the wall clock, and without the time that it took to draw or read the fleets.
    double shootingSeconds = 0;
  };

  static constexpr std::int64_t kMaxGames = 1'000'000'000'000;

  Rules rules;
  Registry::Entry<Strategy> strategy;
  std::uint64_t seed = 0;
  int threads = 1;
  /// If set, it is told now and then how many games are done, on the calling thread.
  std::function<void(std::int64_t)> onProgress;

  /// Game `n` is against `numberedFleet` `n`.
  [[nodiscard]] Result run(const Registry::Entry<Placer>& placer, std::int64_t games) const;
  /// Against the legal fleets that `nextFleet` gives, until it gives none.
  [[nodiscard]] Result run(const std::function<std::optional<Fleet>()>& nextFleet) const;
};

/// The fleet with this number, from 0, among those that `seed` stands for.
[[nodiscard]] Fleet numberedFleet(Placer& placer, std::uint64_t seed, std::int64_t number);

}  // namespace battleship
