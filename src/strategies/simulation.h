#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "battleship/strategies/registry.h"
#include "battleship/strategies/shoot_out.h"
#include "battleship/strategies/shot_tally.h"
#include "kit/parallel_for.h"

namespace battleship {

/// Whoever shoots in a simulation.
struct Shooter {
  /// Plays `game` against `fleet` to its end, or else says why it forfeits.
  using Play =
      std::function<std::optional<std::string>(ShootOut& game, const Fleet& fleet, Random&)>;

  Shooter(std::string shownName, std::function<Play(const Rules&)> maker)
      : name(std::move(shownName)), make(std::move(maker)) {}
  Shooter(const Registry::Entry<Strategy>& strategy);  // NOLINT(*-explicit-*)

  std::string name;
  /// Called once for each thread.
  std::function<Play(const Rules&)> make;
};

/// One shooter's games. A forfeit is in neither the tally nor the misses.
struct ShooterScore {
  ShotTally tally;
  Misses misses;
  std::int64_t forfeits = 0;
  /// The earliest game that it forfeited, from 0, and why.
  std::optional<std::pair<std::int64_t, std::string>> firstForfeit;
};

/// Many games of one strategy against fleets that never fire back. Each game has seeds of its own,
/// so the tally is the same at any number of threads. Memory does not grow with the games.
struct Simulation {
  struct Result : ShooterScore {
    ShooterScore against;
    /// Over the fleets that both sank.
    PairedDifference difference;
    /// By `clock`, and without the time that it took to draw or read the fleets.
    double shootingSeconds = 0;
  };

  static constexpr std::int64_t kMaxGames = 1'000'000'000'000;

  Rules rules;
  Shooter strategy;
  std::uint64_t seed = 0;
  kit::ParallelFor loop{};
  /// If set, it is told now and then how many games are done, on the calling thread.
  std::function<void(std::int64_t)> onProgress{};
  /// A second shooter, for the same fleets.
  std::optional<Shooter> against{};
  /// Seconds since any fixed time. It paces the progress and times the shooting, and nothing else.
  double (*clock)() = [] { return 0.0; };

  /// Game `n` is against `numberedFleet` `n`.
  [[nodiscard]] Result run(const Registry::Entry<Placer>& placer, std::int64_t games) const;
  /// Against the legal fleets that `nextFleet` gives, until it gives none.
  [[nodiscard]] Result run(const std::function<std::optional<Fleet>()>& nextFleet) const;
};

/// The fleet with this number, from 0, among those that `seed` stands for.
[[nodiscard]] Fleet numberedFleet(Placer& placer, std::uint64_t seed, std::int64_t number);
/// The shooter's source of chance in the game against that fleet.
[[nodiscard]] Random shootingRandom(std::uint64_t seed, std::int64_t number);

}  // namespace battleship
