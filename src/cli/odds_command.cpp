#include <iostream>
#include <nlohmann/json.hpp>

#include "battleship/app/odds.h"
#include "battleship/cli/common_options.h"
#include "battleship/core/errors.h"
#include "battleship/ui/odds_view.h"

namespace battleship::cli {
namespace {

int runOdds(const Arguments& arguments) {
  const app::OddsOptions options{rulesOf(arguments), arguments.has("seed") ? seedOf(arguments) : 0,
                                 arguments.has("quick") ? Effort::Quick : Effort::Thorough};
  if (arguments.has("batch")) {
    if (arguments.has("shots"))
      throw InputError("--batch reads its shots from standard input, so it takes no --shots");
    return app::answerOddsQuestions(options, std::cin, std::cout) ? kExitDone : kExitBadInput;
  }
  const ShotListOdds answer = app::oddsOf(options, arguments.text("shots"));
  if (arguments.has("json")) {
    printJson(app::toJson(answer));
  } else {
    std::cout << ui::oddsReport(answer.grid, answer.odds,
                                !arguments.has("plain") && ui::outputTakesColour());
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
           {"batch", "",
            R"(read {"shots": ["B7 miss", ...]} a line, and answer each at once with a JSON line)"},
           {"quick", "", "take some tens of milliseconds at most, sampling if need be"},
           {"seed", "N", "draw another sample, where the odds are sampled (default: 0)"},
           {"plain", "", "use no colour"},
           jsonOption()},
          {"battleship odds --rules classic", "battleship odds --shots shots.txt",
           "battleship odds --rules open --shots shots.txt --json",
           "battleship odds --rules classic --batch < questions.jsonl"},
          runOdds};
}

}  // namespace battleship::cli
