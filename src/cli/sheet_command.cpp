#include "battleship/app/play/play.h"
#include "battleship/cli/match_options.h"
#include "battleship/core/errors.h"

namespace battleship::cli {
namespace {

int runSheet(const Arguments& arguments) {
  if (arguments.has("no-fleet") && arguments.has("fleet")) {
    throw InputError("--no-fleet does not go with --fleet");
  }
  app::keepSheet(matchOptionsOf(arguments), !arguments.has("no-fleet"));
  return kExitDone;
}

}  // namespace

Command sheetCommand() {
  return {"sheet",
          "",
          "keep your sheet in a game against someone with real paper",
          "It holds your fleet, answers their shots, records yours, works out which of their ships "
          "are sunk, and says when their answers have become impossible. It is saved as you go; "
          "'battleship resume' goes on with it. If your fleet is on paper or in a box, skip "
          "placing it: the sheet then keeps their grid alone, with the odds.\n\n"
          "With --plain it reads a command a line: 'place B2-B4', 'they B3' (prints miss, hit or "
          "sunk 3), 'me C4 hit', 'fix C4 miss', 'hint' (prints a cell), 'undo', 'show' and 'quit'. "
          "Standard output has the answers alone.",
          {rulesOption(),
           {"fleet", "FILE", "read your fleet from a file"},
           {"no-fleet", "", "skip placing a fleet, and keep their grid alone"},
           {"log", "FILE", "where to save the sheet; never an existing file"},
           {"seed", "N", "fix random fleets and hints"},
           plainOption()},
          {"battleship sheet", "battleship sheet --rules classic --fleet my-fleet.txt",
           "battleship sheet --rules hasbro --names modern --no-fleet",
           "battleship sheet --plain --log sunday.jsonl"},
          runSheet};
}

}  // namespace battleship::cli
