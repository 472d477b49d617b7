#include <iostream>
#include <nlohmann/json.hpp>

#include "battleship/cli/common_options.h"
#include "battleship/core/errors.h"
#include "battleship/record/files.h"
#include "battleship/strategies/odds/shot_list_odds.h"
#include "battleship/ui/odds_view.h"

namespace battleship::cli {
namespace {

ShotListOdds oddsOf(const Arguments& arguments) {
  const Rules rules = rulesOf(arguments);
  // One question gets one answer, unless a seed asks for another sample.
  const std::uint64_t seed = arguments.has("seed") ? seedOf(arguments) : 0;
  const std::optional<std::string> path = arguments.text("shots");
  if (!path) return oddsAfter(rules, {}, seed);
  const std::string bytes = readFile(*path, kMaxTypedFileBytes);
  try {
    return oddsAfter(rules, parseShotList(bytes, rules), seed);
  } catch (const InputError& error) {
    throw InputError(shown(*path) + ": " + error.what());
  }
}

nlohmann::ordered_json toJson(const Rules& rules, const Odds& odds) {
  nlohmann::ordered_json json{{"exact", odds.exact}};
  if (odds.exact) json["layouts"] = odds.layouts;
  json["error"] = odds.error;
  json["best"] = nullptr;
  if (odds.best.isValid()) json["best"] = toString(odds.best);
  json["rules"] = toString(rules);
  for (auto row = odds.cells.begin(); row != odds.cells.end(); row += odds.columns) {
    json["cells"].push_back(std::vector(row, row + odds.columns));
  }
  return json;
}

int runOdds(const Arguments& arguments) {
  const auto [grid, odds] = oddsOf(arguments);
  if (arguments.has("json")) {
    printJson(toJson(grid.rules(), odds));
  } else {
    std::cout << ui::oddsReport(grid, odds, !arguments.has("plain") && ui::outputTakesColour());
  }
  return kExitDone;
}

}  // namespace

Command oddsCommand() {
  return {"odds",
          "",
          "show each cell's chance of holding a ship",
          "Counts every layout that fits the shots so far, and prints a heat map, the likeliest "
          "cell and the count. Where there are too many to count it samples, says so and gives its "
          "error. A shot list has a shot a line, in order: B7 miss, C4 hit, C5 sunk 2, C5 sunk.",
          {rulesOption(),
           {"shots", "FILE", "the shots so far, with their answers; - for standard input"},
           {"seed", "N", "draw another sample, where the odds are sampled (default: 0)"},
           plainOption(),
           jsonOption()},
          {"battleship odds --rules classic", "battleship odds --shots shots.txt",
           "battleship odds --rules open --shots shots.txt --json"},
          runOdds};
}

}  // namespace battleship::cli
