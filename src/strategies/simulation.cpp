#include "battleship/strategies/simulation.h"

#include <algorithm>
#include <span>
#include <vector>

namespace battleship {
namespace {

constexpr std::uint64_t kPlacingStream = 0;
constexpr std::uint64_t kShootingStream = 1;

// Games go in batches: all the fleets, then all the shooting. A batch grows until threads rarely
// wait for each other, but no further than lets progress show.
constexpr std::size_t kLargestBatch = 32'768;
constexpr std::size_t kEnoughGamesPerThread = 32;
constexpr double kEnoughSecondsPerBatch = 0.2;

Random randomFor(std::uint64_t seed, std::uint64_t stream, std::int64_t game) {
  return Random(Random::derive(Random::derive(seed, stream), static_cast<std::uint64_t>(game)));
}

void addTo(ShooterScore& total, const ShooterScore& part) {
  total.tally += part.tally;
  total.misses += part.misses;
  total.forfeits += part.forfeits;
  if (part.firstForfeit)
    total.firstForfeit =
        std::min(total.firstForfeit.value_or(*part.firstForfeit), *part.firstForfeit);
}

/// What one thread keeps from game to game.
struct Worker {
  std::unique_ptr<Placer> placer;
  Shooter::Play first;
  Shooter::Play second;
  Simulation::Result result;

  void play(const Simulation& simulation, const Fleet& fleet, std::int64_t number) {
    const auto shotsOf = [&](Shooter::Play& shooter, ShooterScore& score) -> std::optional<int> {
      Random random = shootingRandom(simulation.seed, number);
      ShootOut game(simulation.rules, fleet);
      if (const auto forfeit = shooter(game, fleet, random)) {
        if (score.forfeits++ == 0) score.firstForfeit.emplace(number, *forfeit);
        return std::nullopt;
      }
      const int shots = static_cast<int>(game.grid().shots().size());
      score.tally.add(shots);
      score.misses += game.misses();
      return shots;
    };
    const auto shots = shotsOf(first, result);
    const auto otherShots = second ? shotsOf(second, result.against) : std::nullopt;
    if (shots && otherShots) result.difference.add(*shots - *otherShots);
  }
};

/// `fill(workers, fleets, done, wanted)` adds the next fleets, `wanted` of them unless it runs out.
template <typename Fill>
Simulation::Result runInBatches(const Simulation& simulation, Fill fill) {
  std::vector<Worker> workers(simulation.loop.workers);
  std::vector<Fleet> fleets;
  Simulation::Result result;
  std::size_t batch = workers.size();
  for (std::int64_t done = 0;;) {
    const double batchStart = simulation.clock();
    fleets.clear();
    fill(workers, fleets, done, batch);
    if (fleets.empty()) break;
    for (Worker& worker : std::span(workers).first(std::min(workers.size(), fleets.size()))) {
      if (worker.first) continue;
      worker.first = simulation.strategy.make(simulation.rules);
      if (simulation.against) worker.second = simulation.against->make(simulation.rules);
    }

    const double shootingStart = simulation.clock();
    simulation.loop(fleets.size(), [&](std::size_t index, std::size_t worker) {
      workers[worker].play(simulation, fleets[index], done + static_cast<std::int64_t>(index));
    });
    result.shootingSeconds += simulation.clock() - shootingStart;

    done += std::ssize(fleets);
    if (simulation.onProgress) simulation.onProgress(done);
    if (batch < kEnoughGamesPerThread * workers.size() ||
        simulation.clock() - batchStart < kEnoughSecondsPerBatch) {
      batch = std::min(4 * batch, kLargestBatch);
    }
  }
  for (const Worker& worker : workers) {
    addTo(result, worker.result);
    addTo(result.against, worker.result.against);
    result.difference += worker.result.difference;
  }
  return result;
}

}  // namespace

Shooter::Shooter(const Registry::Entry<Strategy>& strategy)
    : Shooter(strategy.name, [strategy](const Rules& rules) -> Play {
        return [made = std::shared_ptr(strategy.make(rules))](ShootOut& game, const Fleet&,
                                                              Random& random) {
          game.playOut(*made, random);
          return std::nullopt;
        };
      }) {}

Fleet numberedFleet(Placer& placer, std::uint64_t seed, std::int64_t number) {
  Random random = randomFor(seed, kPlacingStream, number);
  return placer.place(random);
}

Random shootingRandom(std::uint64_t seed, std::int64_t number) {
  return randomFor(seed, kShootingStream, number);
}

Simulation::Result Simulation::run(const Registry::Entry<Placer>& placer,
                                   std::int64_t games) const {
  return runInBatches(
      *this, [&](auto& workers, auto& fleets, std::int64_t done, std::size_t wanted) {
        fleets.resize(std::min(wanted, static_cast<std::size_t>(games - done)));
        loop(fleets.size(), [&](std::size_t index, std::size_t worker) {
          std::unique_ptr<Placer>& own = workers[worker].placer;
          if (!own) own = placer.make(rules);
          fleets[index] = numberedFleet(*own, seed, done + static_cast<std::int64_t>(index));
        });
      });
}

Simulation::Result Simulation::run(const std::function<std::optional<Fleet>()>& nextFleet) const {
  bool isOver = false;
  return runInBatches(
      *this, [&](auto& /*workers*/, auto& fleets, std::int64_t /*done*/, std::size_t wanted) {
        while (!isOver && fleets.size() < wanted) {
          const std::optional<Fleet> fleet = nextFleet();
          if (fleet) fleets.push_back(*fleet);
          isOver = !fleet;
        }
      });
}

}  // namespace battleship
