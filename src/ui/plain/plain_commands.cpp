#include "battleship/ui/plain/plain_commands.h"

#include <fmt/format.h>

#include <ostream>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/core/ship_names.h"
#include "battleship/notation/fleet_text.h"
#include "battleship/table/narration.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/console_view.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

constexpr std::string_view kFiringHelp =
    "B7              fire at a cell; a salvo's cells go on one line or on several\n"
    "undo            take back the last cell of a salvo not yet fired\n"
    "hint            show each cell's chance and the best shot (logged; an opponent is told)\n"
    "hint on|off     the same on every turn\n";

constexpr std::string_view kGeneralHelp =
    "show, status    the position as grids, or in sentences\n"
    "grids on|off    whether the grids are printed before each move\n"
    "save FILE       write your fleet to a file, once it is complete\n"
    "say TEXT        chat with a network opponent\n"
    "resign          give up the match\n"
    "claim           win against a browser that has been away for a minute\n"
    "rematch         play again, once the match is over; then 'same' places your last fleet\n"
    "review          once it is over: your costliest shots, luck and skill\n"
    "quit            leave; 'battleship resume' goes on from here\n";

std::string missingNames(const seat::FleetDraft& draft) {
  std::vector<std::string> names;
  for (int place = 1; place <= draft.rules().fleet.ships(); ++place) {
    if (!draft.isPlaced(place)) names.push_back(shipName(draft.rules(), place, shipNames()));
  }
  return kit::joined(names, ", ");
}

bool isOn(const kit::TypedCommand& command) {
  const std::string value = kit::toLower(command.rest);
  if (value == "on" || value == "off") return value == "on";
  throw InputError(fmt::format("say '{0} on' or '{0} off'", command.word));
}

}  // namespace

void editDraft(seat::FleetDraft& draft, std::string_view line) {
  const kit::TypedCommand command(line);
  if (command.isAnyOf({"random", "auto"})) return draft.fillAtRandom();
  if (command.word == "undo") return draft.undo();
  if (command.word == "same") return draft.repeatLast();
  if (command.word == "clear") return draft.clear();
  if (command.word == "load") return draft.load(seat::typedPath(command.rest), shipNames());
  if (command.isAnyOf({"remove", "move"})) {
    draft.pickUp(parseCells(command.rest).front());
  } else {
    draft.add(parseShips(command.word == "place" ? command.rest : line, isTransposed()));
  }
}

bool PlainCommands::isGeneral(const kit::TypedCommand& command) {
  return command.isAnyOf(
      {"help", "?", "show", "status", "grids", "save", "say", "resign", "claim", "review"});
}

void PlainCommands::prompt(bool isNewTurn) {
  const seat::View& view = seat_.view();
  if (seat_.mustPlace()) {
    if (isNewTurn && showsGrids()) printDraft();
    if (view.match.rules().namesHits())
      output_ << "In this order: " << missingNames(seat_.draft()) << ".\n";
    output_ << fmt::format(
        "Place your ships of length {} (B2-B4, B2 h 3, random, {}load FILE, help):\n",
        kit::joined(seat_.draft().missing().lengths(), " "),
        seat_.draft().hasLast() ? "same, " : "");
    return;
  }
  if (isNewTurn && showsGrids()) narrator_.printGrids(view, seat_.side());
  if (isNewTurn && seat_.showsHints()) printHint();
  const auto due = view.match.expected().cells - std::ssize(seat_.aimed());
  const std::string clock =
      view.turnDeadline ? fmt::format(", {} s left", seat::secondsUntil(*view.turnDeadline)) : "";
  const std::string target =
      view.match.rules().turns != Turns::Salvo
          ? "a cell"
          : kit::pluralised(due, seat_.aimed().empty() ? "cell" : "more cell");
  output_ << fmt::format("{} turn{}. Fire at {} ({}):\n", whose(view, seat_.side()), clock, target,
                         boardRange(view.match.rules()));
}

void PlainCommands::run(std::string_view line) {
  const kit::TypedCommand command(line);
  if (isGeneral(command)) return runGeneral(command);
  if (command.word == "rematch") return seat_.offerRematch();
  if (seat_.mustPlace()) return place(line);
  if (!seat_.mustFire()) throw InputError("the match is over");
  if (command.word == "undo") return seat_.undoAim();
  if (command.isAnyOf({"hint", "hints"})) {
    if (!command.rest.empty()) seat_.showHints(isOn(command));
    if (command.rest.empty() || seat_.showsHints()) printHint();
  } else {
    seat_.aim(parseCells(command.isAnyOf({"fire", "shoot"}) ? command.rest : line));
  }
}

void PlainCommands::runGeneral(const kit::TypedCommand& command) {
  const seat::View& view = seat_.view();
  if (command.isAnyOf({"help", "?"})) {
    output_ << (seat_.mustPlace() ? kPlacingHelp : kFiringHelp) << kGeneralHelp << kGridLegend
            << '\n';
  } else if (command.word == "say") {
    if (command.rest.empty()) throw InputError("type your message after 'say'");
    seat_.say(command.rest);
  } else if (command.word == "review") {
    printReview();
  } else if (command.word == "resign") {
    seat_.resign();
  } else if (command.word == "claim") {
    seat_.claim();
  } else if (command.word == "grids") {
    showsGrids_[seat_.side()] = isOn(command);
  } else if (command.word == "save") {
    savePath_ = seat::typedPath(command.rest);
    if (const auto& fleet = view.fleets[seat_.side()]) return save(*fleet);
    output_ << fmt::format("Your fleet goes to {} once it is complete.\n", kit::escaped(savePath_));
  } else if (view.phase == Phase::Connecting) {
    throw InputError("the match has not begun");
  } else if (seat_.mustPlace()) {
    if (command.word == "show") printDraft();
    const Fleet ships = seat_.draft().ships();
    output_ << fmt::format(
        "Placed: {}.\n",
        ships.empty() ? "nothing yet" : table::fleetText(view.match.rules(), ships, shipNames()));
  } else if (command.word == "show") {
    narrator_.printGrids(view, seat_.side());
  } else {
    narrator_.printPosition(view, seat_.side());
  }
}

void PlainCommands::place(std::string_view line) {
  seat::FleetDraft& draft = seat_.draft();
  editDraft(draft, line);
  if (!draft.isComplete()) {
    if (showsGrids()) printDraft();
    return;
  }
  seat_.placeDraft();
  output_ << fmt::format("Your fleet is placed: {}\n",
                         table::fleetText(draft.rules(), draft.ships(), shipNames()));
  if (!savePath_.empty()) save(draft.ships());
}

void PlainCommands::save(const Fleet& fleet) {
  const std::filesystem::path path = std::exchange(savePath_, {});
  seat::saveFleet(seat_.view().match.rules(), fleet, path, shipNames());
  output_ << fmt::format("Saved your fleet in {}.\n", kit::escaped(path));
}

void PlainCommands::printDraft() {
  output_ << '\n' << gridText(OwnGrid(seat_.draft().rules(), seat_.draft().ships()), "Your fleet");
}

void PlainCommands::printReview() {
  bool isAnnounced = false;
  const auto lines = seat_.review([&](double /*share*/) {
    if (!std::exchange(isAnnounced, true)) output_ << "Working out every shot's odds." << std::endl;
    return true;
  });
  for (const std::string& line : lines) output_ << line << '\n';
}

void PlainCommands::printHint() {
  try {
    const table::Hint hint = seat_.hint(std::chrono::hours(1)).value();
    const OpponentGrid& grid = seat_.view().match.gridOf(seat_.side());
    if (showsGrids()) output_ << gridText(grid, hint.odds, "Chance of a ship, in percent");
    output_ << fmt::format("Hint: {}.\n", table::withChances(hint.cells, hint.odds));
  } catch (const std::runtime_error& error) {
    output_ << fmt::format("No hint: {}.\n", error.what());
  }
}

}  // namespace battleship::ui
