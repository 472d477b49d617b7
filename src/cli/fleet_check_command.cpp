#include <iostream>
#include <nlohmann/json.hpp>

#include "battleship/cli/common_options.h"
#include "battleship/files/fleet_file.h"

namespace battleship::cli {
namespace {

int runFleetCheck(const Arguments& arguments) {
  const Rules rules = rulesOf(arguments);
  const std::string fleet =
      toString(rules, readFleetFile(arguments.operands().front(), rules, seedOf(arguments)));
  if (arguments.has("json")) {
    printJson({{"fleet", fleet}, {"rules", toString(rules)}});
  } else {
    std::cout << fleet << '\n';
  }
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

}  // namespace battleship::cli
