#include "battleship/app/play/play.h"

#include <unistd.h>

#include <iostream>

#include "battleship/app/output_file.h"
#include "battleship/files/fleet_file.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/front_end.h"
#include "kit/data/crypto.h"
#include "kit/files/files.h"

namespace battleship::app {
namespace {

void runSheet(SavedSheet& saved, const MatchOptions& options, bool asksForFleet) {
  const std::uint64_t seed = options.seed.value_or(kit::randomSeed());
  ui::SheetController controller(saved, seed);
  if (options.display == Display::FullScreen) {
    ui::runSheetFullScreen(controller, seed, asksForFleet);
  } else {
    ui::runSheetPlain(controller, STDIN_FILENO, std::cout, std::cerr);
  }
  if (const auto path = saved.path()) {
    std::cerr << "The sheet is saved in " << kit::escaped(*path)
              << (saved.sheet().isOver() ? "\n" : "; 'battleship resume' goes on with it.\n");
  }
}

}  // namespace

void keepSheet(const MatchOptions& options, bool asksForFleet) {
  const Rules rules = options.rules.value_or(Rules{});
  std::optional<Fleet> fleet;
  if (options.fleetFile)
    fleet = readFleetFile(*options.fleetFile, rules, kit::randomSeed(), ui::shipNames());
  if (options.log) requireNotReserved(*options.log);
  SavedSheet saved(rules, options.log);
  if (fleet) saved.apply(ShipsArranged{*fleet});
  runSheet(saved, options, asksForFleet);
}

void resumeSheet(const MatchOptions& options, const std::filesystem::path& log) {
  SavedSheet saved(log);
  // Shots without a fleet show that placing was skipped.
  const Sheet& sheet = saved.sheet();
  runSheet(saved, options, sheet.hasWholeFleet() || sheet.board().opponentGrid().shots().empty());
}

}  // namespace battleship::app
