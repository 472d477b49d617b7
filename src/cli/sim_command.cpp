#include <fmt/format.h>

#include <chrono>
#include <iostream>
#include <nlohmann/json.hpp>

#include "battleship/bots/player_spec.h"
#include "battleship/cli/common_options.h"
#include "battleship/core/errors.h"
#include "battleship/files/fleet_file.h"
#include "battleship/strategies/simulation.h"
#include "battleship/ui/progress_bar.h"
#include "battleship/ui/reports/reports.h"
#include "kit/process/threads.h"
#include "kit/text/text.h"

namespace battleship::cli {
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

Shooter shooterOf(const std::string& spec, const TimeLimits& limits) {
  const PlayerSpec bot = PlayerSpec::parse(spec);
  if (!bot.isOutside()) {
    // This explains a level or a bare command, as it does for every other command.
    (void)makePlayer(Registry::builtIn(), bot);
    return Registry::builtIn().strategy(spec);
  }
  return {bot.name, [bot, limits](const Rules&) -> Shooter::Play {
            const std::shared_ptr player = makePlayer(Registry::builtIn(), bot, {.limits = limits});
            return [player](ShootOut& game, const Fleet& fleet, Random& random) {
              return letShoot(*player, game, fleet, random.next());
            };
          }};
}

Simulation::Result simulate(Simulation simulation, const Arguments& arguments) {
  const auto file = arguments.text("fleets");
  const auto games =
      file ? FleetList::count(*file, simulation.rules)
           : arguments.integer<std::int64_t>("games", 1, Simulation::kMaxGames).value_or(1000);
  ui::ProgressBar bar;
  simulation.onProgress = [&](std::int64_t done) {
    if (games) bar.update(std::uint64_t(done), std::uint64_t(*games), "games");
  };
  simulation.clock = [] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
  };
  if (file) {
    FleetList fleets(*file, simulation.rules);
    // A line's order of equal ships may tell where they lie, which their names must not.
    Random order(simulation.seed);
    const auto next = [&] {
      const auto fleet = fleets.next();
      return fleet ? std::optional(shuffleEqualShips(simulation.rules, *fleet, order)) : fleet;
    };
    return simulation.run(next);
  }
  return simulation.run(placerOf(arguments, simulation.rules), games.value());
}

kit::Json toJson(const std::string& name, const ShooterScore& score) {
  const ShotTally& tally = score.tally;
  kit::Json json{{"games", tally.games()},
                 {"mean", nullptr},
                 {"stderr", nullptr},
                 {"strategy", name},
                 {"forfeits", score.forfeits}};
  if (score.firstForfeit)
    json["first_forfeit"] = {{"game", score.firstForfeit->first + 1},
                             {"cause", score.firstForfeit->second}};
  if (tally.games() == 0) return json;
  json["mean"] = tally.mean();
  json["stderr"] = tally.standardError();
  const auto games = static_cast<double>(tally.games());
  json["misses"] = {{"hunting", static_cast<double>(score.misses.hunting) / games},
                    {"finishing", static_cast<double>(score.misses.finishing) / games},
                    {"known_water", static_cast<double>(score.misses.knownWater) / games}};
  for (const int percent : ui::kReportedPercentiles) {
    json["percentiles"][std::to_string(percent)] = tally.percentile(percent);
  }
  for (int shots = 0; shots <= kMaxCells; ++shots) {
    if (tally.gamesOf(shots) > 0) json["histogram"][std::to_string(shots)] = tally.gamesOf(shots);
  }
  return json;
}

kit::Json toJson(const Simulation& simulation, const Simulation::Result& result) {
  kit::Json json = toJson(simulation.strategy.name, result);
  json["seconds"] = result.shootingSeconds;
  json["rules"] = toString(simulation.rules);
  json["seed"] = std::to_string(simulation.seed);
  if (!simulation.against) return json;
  const PairedDifference& paired = result.difference;
  json["against"] = toJson(simulation.against->name, result.against);
  json["paired"] = {{"fleets", paired.fleets}, {"fewer", paired.fewer}, {"more", paired.more}};
  for (const char* key : {"difference", "difference_stderr", "difference_interval"})
    json[key] = nullptr;
  if (paired.fleets == 0) return json;
  json["difference"] = paired.mean();
  json["difference_stderr"] = paired.standardError();
  if (paired.fleets > 1)
    json["difference_interval"] = {paired.mean() - paired.margin(),
                                   paired.mean() + paired.margin()};
  return json;
}

int runSim(const Arguments& arguments) {
  if (arguments.has("fleets") && (arguments.has("games") || arguments.has("placer"))) {
    throw InputError("--fleets gives all the fleets, so it does not go with --games or --placer");
  }
  const TimeLimits limits = timeLimitsOf(arguments);
  Simulation simulation{rulesOf(arguments),
                        shooterOf(arguments.text("strategy").value_or("density"), limits),
                        seedOf(arguments), kit::onThreads(threadsOf(arguments))};
  if (const auto other = arguments.text("against")) simulation.against = shooterOf(*other, limits);
  const auto result = simulate(simulation, arguments);
  if (arguments.has("json")) {
    printJson(toJson(simulation, result));
  } else {
    std::cout << ui::simulationReport(simulation, result);
  }
  return kExitDone;
}

}  // namespace

Command simCommand() {
  return {
      "sim",
      "",
      "measure how many shots a strategy needs to sink a fleet",
      "Prints the mean with its standard error, percentiles, where the misses go, a histogram and "
      "the speed. A seed "
      "gives the same shots at any number of threads. The fleets never fire back, so under "
      "turns=salvo every salvo is a full one.\n\n"
      "An outside bot runs once for each thread, without a shell, and is not sandboxed. Its "
      "forfeits are counted, and never averaged in.",
      {{"strategy", "STRATEGY",
        "who shoots (default: density): " + namesOf(Registry::builtIn().strategies(), ", ") +
            ", or NAME=COMMAND for an outside bot"},
       {"against", "STRATEGY", "compare with this one, on the same fleets"},
       {"games", "N", "how many random fleets to sink (default: 1000)"},
       placerOption(),
       {"fleets", "FILE", "sink these instead: a fleet a line, up to 1 GB; - is standard input"},
       rulesOption(),
       seedOption(),
       threadsOption(),
       moveTimeOption(),
       timeBankOption(),
       startTimeOption(),
       jsonOption()},
      {"battleship sim --strategy density --rules classic --games 100000",
       "battleship sim --strategy density --placer hidden --games 1000",
       "battleship sim --strategy 'mine=python3 examples/bot.py' --against dfs",
       "battleship sim --strategy parity --fleets fleets.txt --json"},
      runSim};
}

}  // namespace battleship::cli
