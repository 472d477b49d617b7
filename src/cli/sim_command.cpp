#include <iostream>
#include <nlohmann/json.hpp>

#include "battleship/app/simulate.h"
#include "battleship/cli/common_options.h"
#include "battleship/core/errors.h"
#include "battleship/ui/simulation_report.h"
#include "kit/process/threads.h"

namespace battleship::cli {
namespace {

nlohmann::ordered_json toJson(const std::string& name, const ShooterScore& score) {
  const ShotTally& tally = score.tally;
  nlohmann::ordered_json json{{"games", tally.games()},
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

nlohmann::ordered_json toJson(const Simulation& simulation, const Simulation::Result& result) {
  nlohmann::ordered_json json = toJson(simulation.strategy.name, result);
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
  app::Targets targets{.file = arguments.text("fleets")};
  if (const auto placer = arguments.text("placer")) targets.placer = *placer;
  targets.games =
      arguments.integer<std::int64_t>("games", 1, Simulation::kMaxGames).value_or(targets.games);
  if (targets.file && (arguments.has("games") || arguments.has("placer"))) {
    throw InputError("--fleets gives all the fleets, so it does not go with --games or --placer");
  }
  const TimeLimits limits = timeLimitsOf(arguments);
  Simulation simulation{rulesOf(arguments),
                        app::shooterOf(arguments.text("strategy").value_or("density"), limits),
                        seedOf(arguments), kit::onThreads(threadsOf(arguments))};
  if (const auto other = arguments.text("against"))
    simulation.against = app::shooterOf(*other, limits);
  const auto result = app::simulate(simulation, targets);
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
       startTimeOption(),
       jsonOption()},
      {"battleship sim --strategy density --rules classic --games 100000",
       "battleship sim --strategy density --placer hidden --games 1000",
       "battleship sim --strategy 'mine=python3 examples/bot.py' --against dfs",
       "battleship sim --strategy parity --fleets fleets.txt --json"},
      runSim};
}

}  // namespace battleship::cli
