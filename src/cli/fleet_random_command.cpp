#include <iostream>

#include "battleship/app/simulate.h"
#include "battleship/cli/common_options.h"

namespace battleship::cli {
namespace {

int runFleetRandom(const Arguments& arguments) {
  const auto count =
      static_cast<std::int64_t>(arguments.number("count", 1, Simulation::kMaxGames).value_or(1));
  const Rules rules = rulesOf(arguments);
  const std::uint64_t seed = seedOf(arguments);
  const auto placer =
      app::makePlacer(arguments.text("placer").value_or(std::string(kDefaultPlacer)), rules);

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
