#include "battleship/app/play.h"
#include "battleship/cli/match_options.h"

namespace battleship::cli {
namespace {

int runSheet(const Arguments& arguments) {
  app::keepSheet(matchOptionsOf(arguments));
  return kExitDone;
}

}  // namespace

Command sheetCommand() {
  return {"sheet",
          "",
          "keep your sheet in a game against someone with real paper",
          "It holds your fleet, answers their shots, records yours, works out which of their ships "
          "are sunk, and says when their answers have become impossible. It is saved as you go; "
          "'battleship resume' goes on with it.\n\n"
          "With --plain it reads a command a line: 'place B2-B4', 'they B3' (prints miss, hit or "
          "sunk 3), 'me C4 hit', 'fix C4 miss', 'hint' (prints a cell), 'undo', 'show' and 'quit'. "
          "Standard output has the answers alone.",
          {rulesOption(),
           {"fleet", "FILE", "read your fleet from a file"},
           {"log", "FILE", "where to save the sheet; never an existing file"},
           {"seed", "N", "fix random fleets and hints"},
           plainOption()},
          {"battleship sheet", "battleship sheet --rules classic --fleet my-fleet.txt",
           "battleship sheet --plain --log sunday.jsonl"},
          runSheet};
}

}  // namespace battleship::cli
