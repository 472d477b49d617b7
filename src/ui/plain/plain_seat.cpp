#include "battleship/ui/plain/plain_seat.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <ostream>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/core/fleet_text.h"
#include "battleship/core/text.h"
#include "battleship/record/files.h"
#include "battleship/ui/console_view.h"
#include "battleship/ui/hint.h"
#include "battleship/ui/narration.h"
#include "battleship/ui/plain/plain_placing.h"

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
    "rematch         play again, once the match is over\n"
    "quit            leave; 'battleship resume' goes on from here\n";

bool isOn(const TypedCommand& command) {
  const std::string value = toLower(command.rest);
  if (value == "on" || value == "off") return value == "on";
  throw InputError(fmt::format("say '{0} on' or '{0} off'", command.word));
}

}  // namespace

PlainSeat::PlainSeat(Game& game, Side side, const FrontEndOptions& options, Narrator& narrator,
                     std::ostream& output)
    : game_(game),
      side_(side),
      seed_(options.seed),
      narrator_(narrator),
      output_(output),
      showsHints_(options.hints) {}

bool PlainSeat::isGeneral(const TypedCommand& command) {
  constexpr std::array<std::string_view, 8> kWords{"help",  "?",    "show", "status",
                                                   "grids", "save", "say",  "resign"};
  return std::find(kWords.begin(), kWords.end(), command.word) != kWords.end();
}

void PlainSeat::ask(const GameState& state) {
  const bool isNewTurn = std::exchange(shownTurn_, turnOf(state)) != turnOf(state);
  if (state.mustPlace(side_)) {
    if (isNewTurn && showsGrids_) showDraft(draft(state), output_);
    output_ << placingPrompt(draft(state)) << '\n';
    return;
  }
  if (isNewTurn) {
    aimed_.clear();
    if (showsGrids_) narrator_.showGrids(state, side_);
    if (showsHints_) hint(state);
  }
  const int due = state.match.expected().cells - static_cast<int>(aimed_.size());
  const std::string clock =
      state.turnDeadline ? fmt::format(", {} s left", secondsUntil(*state.turnDeadline)) : "";
  const std::string target = state.match.rules().turns != Turns::Salvo
                                 ? "a cell"
                                 : counted(due, aimed_.empty() ? "cell" : "more cell");
  output_ << fmt::format("{} turn{}. Fire at {} ({}):\n", whose(state, side_), clock, target,
                         boardRange(state.match.rules()));
}

void PlainSeat::obey(const GameState& state, std::string_view line) {
  const TypedCommand command(line);
  if (obeyGeneral(state, command)) return;
  if (command.word == "rematch") {
    game_.offerRematch(side_);
  } else if (state.mustPlace(side_)) {
    place(state, line);
  } else if (!state.mustFire(side_)) {
    throw InputError("the match is over");
  } else if (command.word == "hint" || command.word == "hints") {
    if (!command.rest.empty()) showsHints_ = isOn(command);
    if (command.rest.empty() || showsHints_) hint(state);
  } else if (command.word == "undo") {
    if (aimed_.empty()) throw InputError("a shot that is fired cannot be taken back");
    aimed_.removeLast();
  } else {
    aim(state, command.word == "fire" || command.word == "shoot" ? command.rest : line);
  }
}

bool PlainSeat::obeyGeneral(const GameState& state, const TypedCommand& command) {
  if (!isGeneral(command)) return false;
  if (command.word == "help" || command.word == "?") {
    output_ << (state.mustPlace(side_) ? kPlacingHelp : kFiringHelp) << kGeneralHelp
            << ConsoleView::kLegend << '\n';
  } else if (command.word == "say") {
    if (command.rest.empty()) throw InputError("type your message after 'say'");
    game_.say(side_, command.rest);
  } else if (command.word == "resign") {
    game_.forfeit(side_, Ending::Resigned);
  } else if (command.word == "grids") {
    showsGrids_ = isOn(command);
  } else if (command.word == "save") {
    save(state, typedPath(command.rest));
  } else if (state.phase == Phase::Connecting) {
    throw InputError("the match has not begun");
  } else if (state.mustPlace(side_)) {
    if (command.word == "show") showDraft(draft(state), output_);
    const Fleet& ships = draft(state).ships();
    output_ << fmt::format("Placed: {}.\n", ships.empty() ? "nothing yet" : toString(ships));
  } else if (command.word == "show") {
    narrator_.showGrids(state, side_);
  } else {
    narrator_.tellPosition(state, side_);
  }
  return true;
}

FleetDraft& PlainSeat::draft(const GameState& state) {
  if (!draft_ || draftRound_ != state.round || draft_->rules() != state.match.rules()) {
    draft_.emplace(state.match.rules(), placingSeed(seed_, state, side_));
    draftRound_ = state.round;
  }
  return *draft_;
}

void PlainSeat::place(const GameState& state, std::string_view line) {
  FleetDraft& fleet = draft(state);
  editDraft(fleet, line);
  if (!fleet.isComplete()) {
    if (showsGrids_) showDraft(fleet, output_);
    return;
  }
  game_.place(side_, fleet.ships());
  output_ << fmt::format("Your fleet is placed: {}\n", toString(fleet.ships()));
  if (const auto path = std::exchange(savePath_, std::nullopt)) save(game_.state(), *path);
}

void PlainSeat::save(const GameState& state, const std::filesystem::path& path) {
  const auto& fleet = state.fleets[side_];
  if (!fleet) {
    savePath_ = path;
    output_ << fmt::format("Your fleet goes to {} once it is complete.\n", shown(path));
    return;
  }
  FleetDraft placed(state.match.rules(), 0);
  placed.add(*fleet);
  placed.save(path);
  output_ << fmt::format("Saved your fleet in {}.\n", shown(path));
}

void PlainSeat::aim(const GameState& state, std::string_view line) {
  const auto due = static_cast<std::size_t>(state.match.expected().cells);
  const Salvo typed = parseCells(line);
  if (aimed_.size() + typed.size() > due) {
    throw InputError(fmt::format("this turn takes {}, not {}",
                                 counted(state.match.expected().cells, "shot"),
                                 aimed_.size() + typed.size()));
  }
  Salvo cells = aimed_;
  for (const GridPosition cell : typed) {
    if (const auto why = whyNotShootable(state.match.gridOf(side_), cell)) throw InputError(*why);
    if (cells.contains(cell)) throw InputError(toString(cell) + " is in this salvo already");
    cells.add(cell);
  }
  if (cells.size() == due) {
    game_.fire(side_, cells);
    cells.clear();
  }
  aimed_ = cells;
}

void PlainSeat::hint(const GameState& state) {
  const OpponentGrid& grid = state.match.gridOf(side_);
  try {
    const Odds odds = computeOdds(grid, Effort::Quick);
    if (hintedTurn_ != turnOf(state)) game_.useHint(side_);
    hintedTurn_ = turnOf(state);
    if (showsGrids_) output_ << gridText(grid, odds, "Chance of a ship, in percent");
    const Salvo cells = hintedCells(grid, odds, aimed_, state.match.expected().cells);
    output_ << fmt::format("Hint: {}.\n", withChances(cells, odds));
  } catch (const std::runtime_error& error) {
    output_ << fmt::format("No hint: {}.\n", error.what());
  }
}

}  // namespace battleship::ui
