#include <iostream>
#include <nlohmann/json.hpp>

#include "battleship/cli/common_options.h"
#include "battleship/cli/placer_option.h"
#include "battleship/core/errors.h"
#include "battleship/record/fleet_list.h"
#include "battleship/ui/progress_bar.h"
#include "battleship/ui/simulation_report.h"

namespace battleship::cli {
namespace {

constexpr std::int64_t kDefaultGames = 1000;

Simulation::Result runOnRandomFleets(Simulation simulation, const Arguments& arguments) {
  const auto games = static_cast<std::int64_t>(
      arguments.number("games", 1, Simulation::kMaxGames).value_or(kDefaultGames));
  const auto placer = placerOf(arguments);
  noteIfApproximate(*placer.make(simulation.rules));
  ui::ProgressBar bar(games, "games");
  simulation.onProgress = [&](std::int64_t done) { bar.update(done); };
  return simulation.run(placer, games);
}

Simulation::Result runOnFile(Simulation simulation, const std::string& path) {
  std::optional<ui::ProgressBar> bar;
  if (const auto games = FleetList::count(path, simulation.rules)) {
    bar.emplace(*games, "games");
    simulation.onProgress = [&](std::int64_t done) { bar->update(done); };
  }
  FleetList fleets(path, simulation.rules);
  return simulation.run([&] { return fleets.next(); });
}

nlohmann::ordered_json toJson(const Simulation& simulation, const Simulation::Result& result) {
  const ShotTally& tally = result.tally;
  nlohmann::ordered_json json{{"games", tally.games()},
                              {"mean", tally.mean()},
                              {"stderr", tally.standardError()},
                              {"seconds", result.shootingSeconds},
                              {"strategy", simulation.strategy.name},
                              {"rules", toString(simulation.rules)},
                              {"seed", std::to_string(simulation.seed)}};
  for (const int percent : ui::kReportedPercentiles) {
    json["percentiles"][std::to_string(percent)] = tally.percentile(percent);
  }
  for (int shots = 0; shots <= kMaxCells; ++shots) {
    if (tally.gamesOf(shots) > 0) json["histogram"][std::to_string(shots)] = tally.gamesOf(shots);
  }
  return json;
}

int runSim(const Arguments& arguments) {
  const auto file = arguments.text("fleets");
  if (file && (arguments.has("games") || arguments.has("placer"))) {
    throw InputError("--fleets gives all the fleets, so it does not go with --games or --placer");
  }
  const Simulation simulation{
      rulesOf(arguments),
      Registry::builtIn().strategy(arguments.text("strategy").value_or("density")),
      seedOf(arguments), threadsOf(arguments), nullptr};
  const auto result =
      file ? runOnFile(simulation, *file) : runOnRandomFleets(simulation, arguments);
  if (arguments.has("json")) {
    printJson(toJson(simulation, result));
  } else {
    std::cout << ui::simulationReport(simulation, result);
  }
  return kExitDone;
}

std::string strategyHelp() {
  const Registry registry = Registry::builtIn();
  std::string help = "who shoots (default: density):";
  for (const auto& strategy : registry.strategies()) help += ' ' + strategy.name + ',';
  help.pop_back();
  return help;
}

}  // namespace

Command simCommand() {
  return {
      "sim",
      "",
      "measure how many shots a strategy needs to sink a fleet",
      "Prints the mean with its standard error, percentiles, a histogram and the speed. A seed "
      "gives the same shots at any number of threads. The fleets never fire back, so under "
      "turns=salvo every salvo is a full one.",
      {{"strategy", "STRATEGY", strategyHelp()},
       {"games", "N", "how many random fleets to sink (default: 1000)"},
       placerOption(),
       {"fleets", "FILE", "sink these instead: a fleet a line, up to 1 GB; - is standard input"},
       rulesOption(),
       seedOption(),
       threadsOption(),
       jsonOption()},
      {"battleship sim --strategy density --rules classic --games 100000",
       "battleship sim --strategy density --placer hidden --games 1000",
       "battleship sim --strategy parity --fleets fleets.txt --json"},
      runSim};
}

}  // namespace battleship::cli
