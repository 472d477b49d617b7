#include "battleship/app/simulate.h"

#include <fmt/format.h>

#include <chrono>
#include <iostream>

#include "battleship/bots/player_spec.h"
#include "battleship/core/errors.h"
#include "battleship/files/fleet_file.h"
#include "battleship/ui/progress_bar.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

std::optional<std::string> letShoot(Player& player, ShootOut& game, const Fleet& fleet,
                                    std::uint64_t seed) {
  std::optional<std::string> forfeit;
  const OpponentGrid& grid = game.grid();
  try {
    player.newGame(grid.rules(), seed);
    try {
      while (!game.isOver()) {
        const Salvo cells = player.callShots(grid, game.cellsDue());
        if (std::ssize(cells) != game.cellsDue()) {
          throw IllegalMove(fmt::format("it called {} in a turn of {}",
                                        kit::pluralised(std::ssize(cells), "cell"),
                                        game.cellsDue()));
        }
        const std::size_t answered = grid.shots().size();
        game.fire(cells);
        for (const Shot& shot : grid.shots().subspan(answered)) player.shotAnswered(shot);
      }
    } catch (const IllegalMove& move) {
      forfeit = fmt::format("{}: {}", toString(Ending::IllegalShot), move.what());
    }
    player.gameOver(!forfeit, fleet);
  } catch (const PlayerFault& fault) {
    // A fault after the last sinking changes nothing.
    if (!forfeit && !game.isOver())
      forfeit = fmt::format("{}: {}", toString(fault.reason()), fault.what());
  }
  return forfeit;
}

}  // namespace

Shooter shooterOf(const std::string& spec, const TimeLimits& limits) {
  const PlayerSpec bot = PlayerSpec::parse(spec);
  if (!bot.isOutside()) return Registry::builtIn().strategy(spec);
  return {bot.name, [bot, limits](const Rules&) -> Shooter::Play {
            const std::shared_ptr player = makePlayer(Registry::builtIn(), bot, {.limits = limits});
            return [player](ShootOut& game, const Fleet& fleet, Random& random) {
              return letShoot(*player, game, fleet, random.next());
            };
          }};
}

Simulation::Result simulate(Simulation simulation, const Targets& targets) {
  const auto games =
      targets.file ? FleetList::count(*targets.file, simulation.rules) : targets.games;
  ui::ProgressBar bar;
  simulation.onProgress = [&](std::int64_t done) {
    if (games) bar.update(std::uint64_t(done), std::uint64_t(*games), "games");
  };
  simulation.clock = [] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
  };
  if (targets.file) {
    FleetList fleets(*targets.file, simulation.rules);
    // A line's order of equal ships may tell where they lie, which their names must not.
    Random order(simulation.seed);
    const auto next = [&] {
      const auto fleet = fleets.next();
      return fleet ? std::optional(shuffleEqualShips(simulation.rules, *fleet, order)) : fleet;
    };
    return simulation.run(next);
  }
  std::ignore = makePlacer(targets.placer, simulation.rules);
  return simulation.run(Registry::builtIn().placer(targets.placer), targets.games);
}

std::unique_ptr<Placer> makePlacer(std::string_view name, const Rules& rules) {
  auto placer = Registry::builtIn().placer(name).make(rules);
  if (placer->isApproximate()) {
    std::cerr << "note: these rules are too tight to sample exactly, so the fleets are legal and "
                 "varied but may not be uniform\n";
  }
  return placer;
}

}  // namespace battleship::app
