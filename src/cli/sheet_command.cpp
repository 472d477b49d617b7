#include "battleship/cli/sheet_command.h"

#include <unistd.h>

#include <iostream>

#include "battleship/cli/common_options.h"
#include "battleship/record/files.h"
#include "battleship/record/fleet_file.h"
#include "battleship/ui/sheet/sheet_front_end.h"

namespace battleship::cli {
namespace {

int keep(SavedSheet& saved, std::uint64_t seed, const Arguments& arguments) {
  ui::SheetKeeper keeper(saved, seed);
  if (wantsFullScreen(arguments)) {
    ui::keepSheetFullScreen(keeper, seed);
  } else {
    ui::keepSheetPlain(keeper, STDIN_FILENO, std::cout, std::cerr);
  }
  if (const auto path = saved.path()) {
    const bool isOver = saved.sheet().isWon() || saved.sheet().isLost();
    std::cerr << "The sheet is saved in " << shown(*path)
              << (isOver ? "\n" : "; 'battleship resume' goes on with it.\n");
  }
  return kExitDone;
}

int runSheet(const Arguments& arguments) {
  const Rules rules = rulesOf(arguments);
  const std::uint64_t seed = seedOf(arguments);
  std::optional<Fleet> fleet;
  if (const auto file = arguments.text("fleet")) fleet = readFleetFile(*file, rules);
  SavedSheet saved(rules, arguments.text("log"));
  if (fleet) saved.apply(ShipsArranged{*fleet});
  return keep(saved, seed, arguments);
}

}  // namespace

int resumeSheet(const std::filesystem::path& path, const Arguments& arguments) {
  SavedSheet saved(path);
  return keep(saved, seedOf(arguments), arguments);
}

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
