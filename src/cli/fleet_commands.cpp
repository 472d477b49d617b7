#include <iostream>
#include <nlohmann/json.hpp>

#include "battleship/cli/common_options.h"
#include "battleship/files/fleet_file.h"
#include "battleship/strategies/simulation.h"
#include "battleship/ui/appearance.h"

namespace battleship::cli {
namespace {

int runFleetCheck(const Arguments& arguments) {
  const Rules rules = rulesOf(arguments);
  const std::string fleet = toString(rules, readFleetFile(arguments.operands().front(), rules,
                                                          seedOf(arguments), ui::shipNames()));
  if (arguments.has("json")) {
    printJson({{"fleet", fleet}, {"rules", toString(rules)}});
  } else {
    std::cout << fleet << '\n';
  }
  return kExitDone;
}

int runFleetRandom(const Arguments& arguments) {
  const auto count = arguments.integer<std::int64_t>("count", 1, Simulation::kMaxGames).value_or(1);
  const Rules rules = rulesOf(arguments);
  const std::uint64_t seed = seedOf(arguments);
  const auto placer = placerOf(arguments, rules).make(rules);

  // A fleet's text needs no escaping, so JSON too can be written as the fleets come.
  const bool isJson = arguments.has("json");
  if (isJson) std::cout << R"({"fleets":[")";
  for (std::int64_t number = 0; number < count && std::cout; ++number) {
    if (number > 0) std::cout << (isJson ? R"(",")" : "\n");
    std::cout << toString(rules, numberedFleet(*placer, seed, number));
  }
  std::cout << (isJson ? "\"]}\n" : "\n");
  return kExitDone;
}

}  // namespace

Command fleetCheckCommand() {
  return {
      "fleet check",
      "FILE",
      "print a fleet file as one canonical line, or say why it is illegal",
      "A fleet file lists ships by their ends (B2-B4) or by start, direction and length "
      "(B2 h 3), or draws them on a grid. It may come from a text editor or a spreadsheet, with "
      "titles, headers and comments. FILE may be - for standard input.",
      {rulesOption(),
       {"seed", "N", "fix the order of equal ships without names, under announce=name"},
       jsonOption()},
      {"battleship fleet check my-fleet.txt", "battleship fleet check --rules classic fleet.csv"},
      runFleetCheck};
}

Command fleetRandomCommand() {
  return {"fleet random",
          "",
          "print random fleets, one a line",
          "Each is a canonical line, which --fleet and sim --fleets read. With the same seed, sim "
          "--games plays against these very fleets.",
          {{"count", "N", "how many fleets (default: 1)"},
           placerOption(),
           rulesOption(),
           {"seed", "N", "draw the same fleets every time"},
           jsonOption()},
          {"battleship fleet random > my-fleet.txt",
           "battleship fleet random --rules classic --placer hidden --count 5 --seed 1"},
          runFleetRandom};
}

}  // namespace battleship::cli
