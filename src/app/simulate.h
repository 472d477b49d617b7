#pragma once

#include <filesystem>
#include <memory>

#include "battleship/bots/time_limits.h"
#include "battleship/strategies/simulation.h"

namespace battleship::app {

/// The fleets for a simulation to sink.
struct Targets {
  std::string placer{kDefaultPlacer};
  std::int64_t games = 1000;
  /// A fleet a line, in place of the placer's.
  std::optional<std::filesystem::path> file{};
};

/// `spec` is a strategy, or `NAME=COMMAND` for an outside bot.
[[nodiscard]] Shooter shooterOf(const std::string& spec, const TimeLimits& limits);

/// Runs it with a progress bar.
[[nodiscard]] Simulation::Result simulate(Simulation simulation, const Targets& targets);

/// Tells standard error if its fleets may not be uniform.
[[nodiscard]] std::unique_ptr<Placer> makePlacer(std::string_view name, const Rules& rules);

}  // namespace battleship::app
