#include "battleship/ui/sheet/sheet_screen.h"

#include <fmt/format.h>

#include <tuple>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/notation/fleet_text.h"
#include "battleship/notation/shot_list.h"
#include "battleship/table/narration.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/front_end.h"
#include "battleship/ui/screen/placing_panel.h"
#include "battleship/ui/screen/toolkit.h"
#include "kit/terminal/line_input.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

/// As it is said across a table: "B7 hit Cruiser", "B8 sunk 3".
std::string spoken(const Rules& rules, const Shot& shot) {
  if (!rules.namesHits()) return toString(shot);
  return toString(shot.position) + ' ' + table::namedAnswer(rules, shot, shipNames());
}

bool passesTurn(const Rules& rules, const Shot& shot) {
  return rules.turns == Turns::Alternate || (rules.turns == Turns::Again && !shot.isHit());
}

}  // namespace

SheetScreen::SheetScreen(SheetController& controller) : controller_(controller) {
  const auto& steps = sheet().steps();
  const auto* last = steps.empty() ? nullptr : std::get_if<MyShot>(&steps.back());
  turnTo(last != nullptr && passesTurn(sheet().rules(), last->shot));
  if (controller.impossibility()) showReply({{}, {*controller.impossibility()}});
  renewOdds();
  offerButtons();
}

SheetScreen::Next SheetScreen::handle(const Input& input) {
  const auto refusal =
      seat::refusalOf([&] { asking_ ? answer(*asking_, input) : navigate(input); });
  if (refusal) remarks_ = {{*refusal, kAlertStyle}};
  offerButtons();
  return std::exchange(next_, Next::Stay);
}

void SheetScreen::takeFleet(const Fleet& fleet) {
  if (!fleet.empty() || hasFleet()) controller_.arrange(fleet);
  turnTo(isOnOwnGrid_);
  renewOdds();
  offerButtons();
}

void SheetScreen::offerButtons() {
  std::vector<Button> buttons;
  if (hasFleet()) buttons.push_back({"Other grid", " ", [this] { turnTo(!isOnOwnGrid_); }});
  buttons.push_back({"Hint", "?", [this] { toggleHint(); }});
  buttons.push_back({"Undo", "u", [this] { undo(); }});
  if (sheet().theirShots().empty()) {
    buttons.push_back(
        {hasFleet() ? "Place anew" : "Place a fleet", "", [this] { next_ = Next::Place; }});
  }
  buttons.push_back({"Help", "", [this] { next_ = Next::Help; }});
  buttons.push_back({"Quit", "q", [this] { next_ = Next::Quit; }});
  own_.buttons.set(buttons, sheet().rules().rows);
  opponent_.buttons.set(buttons, sheet().rules().rows);
}

void SheetScreen::askForAnswer(GridPosition cell) {
  turnTo(false);
  opponent_.moveTo(cell);
  asking_.emplace(sheet().board().opponentGrid(), cell);
}

void SheetScreen::answer(AnswerPanel& panel, const Input& input) {
  panel.handle(input);
  if (!panel.isDone()) return;
  const std::optional<Shot> shot = panel.answer();
  asking_.reset();
  if (shot) takeMyShot(*shot);
}

void SheetScreen::navigate(const Input& input) {
  if (hasFleet()) {
    BoardPicker& idle = isOnOwnGrid_ ? opponent_ : own_;
    if (input.isMouse() && idle.board.handle(input)) return;
    if (input.key == Key::Click && idle.board.cellAt(input.at)) turnTo(!isOnOwnGrid_);
    if (crossOver(input)) return;
  }
  if (const auto picked = picker().handle(input, sheet().rules())) pick(*picked);
}

/// The arrows lead from the edge of one grid onto the other.
bool SheetScreen::crossOver(const Input& input) {
  const int lastColumn = shownSize(sheet().rules()).width - 1;
  const Point cursor = shownAt(picker().cursor());
  const bool leaves = isOnOwnGrid_ ? input.key == Key::Right && cursor.x == lastColumn
                                   : input.key == Key::Left && cursor.x == 0;
  if (!leaves || picker().isOnButtons() || !picker().typed().empty()) return false;
  turnTo(!isOnOwnGrid_);
  picker().moveTo(shownCell(cursor.y, isOnOwnGrid_ ? lastColumn : 0));
  return true;
}

void SheetScreen::pick(const BoardPicker::Pick& pick) {
  if (!pick.typed.empty()) return runTyped(pick.typed);
  if (isOnOwnGrid_) return takeTheirShots({pick.cell});
  askForAnswer(pick.cell);
}

/// Takes the plain sheet's commands, a bare cell for the grid in use, and `c4 hit`.
void SheetScreen::runTyped(const std::string& typed) {
  const kit::TypedCommand command(typed);
  if (command.word == "quit") {
    next_ = Next::Quit;
    return;
  }
  if (command.word == "hint") return toggleHint();
  if (command.word == "undo") return undo();
  if (command.word == "they") return takeTheirShots(parseCells(command.rest));
  const bool saysMine = command.isAnyOf({"me", "fix"});
  const std::string& text = saysMine ? command.rest : typed;
  Salvo cells;
  if (seat::refusalOf([&] { cells = parseCells(text); }))
    return takeMyShot(parseShot(text, sheet().rules(), shipNames()));
  if (isOnOwnGrid_ && !saysMine) return takeTheirShots(cells);
  if (cells.size() > 1) throw InputError("give your shots one at a time, each with its answer");
  if (!sheet().rules().contains(cells.front())) {
    throw InputError(table::whyNotShootable(sheet().board().opponentGrid(), cells.front()).value());
  }
  askForAnswer(cells.front());
}

void SheetScreen::takeTheirShots(const Salvo& cells) {
  const SheetReply reply = controller_.answer(cells);
  const auto callOf = [this](const Shot& shot) { return spoken(sheet().rules(), shot); };
  showReply(reply);
  remarks_.insert(remarks_.begin(),
                  {"Tell them: " + kit::joined(reply.shots, ", ", callOf), kAccentStyle});
  own_.moveTo(cells.back());
  turnTo(!passesTurn(sheet().rules(), sheet().theirShots().back()));
}

void SheetScreen::takeMyShot(const Shot& shot) {
  const OpponentGrid& grid = sheet().board().opponentGrid();
  const bool isCorrection = grid.rules().contains(shot.position) && grid.isShot(shot.position);
  showReply(isCorrection ? controller_.correct(shot) : controller_.record(shot));
  remarks_.insert(remarks_.begin(), {fmt::format("{}: {}", isCorrection ? "Corrected" : "Your shot",
                                                 spoken(sheet().rules(), shot))});
  opponent_.moveTo(shot.position);
  turnTo(!isCorrection && passesTurn(sheet().rules(), shot));
  renewOdds();
}

void SheetScreen::toggleHint() {
  remarks_.clear();
  if (!hasFleet()) keepsOdds_ = !odds_;
  if (odds_) return odds_.reset();
  odds_ = controller_.odds();
  turnTo(false);
  opponent_.moveTo(odds_->best);
}

void SheetScreen::renewOdds() {
  odds_.reset();
  if (hasFleet() || !keepsOdds_) return;
  // There are none after a win or an impossible answer, and the banner says which it is.
  std::ignore = seat::refusalOf([&] { odds_ = controller_.odds(); });
  if (odds_) opponent_.moveTo(odds_->best);
}

void SheetScreen::undo() {
  const bool wasTheirs =
      !sheet().steps().empty() && std::holds_alternative<TheirShot>(sheet().steps().back());
  showReply(controller_.undo());
  turnTo(wasTheirs);
  renewOdds();
}

void SheetScreen::showReply(const SheetReply& reply) {
  odds_.reset();
  remarks_.clear();
  for (const std::string& notice : reply.notices) {
    remarks_.push_back({notice, notice == controller_.impossibility() ? kAlertStyle : kTextStyle});
  }
}

void SheetScreen::turnTo(bool ownGrid) {
  isOnOwnGrid_ = ownGrid && hasFleet();
  picker().focusBoard();
}

void runSheetFullScreen(SheetController& controller, std::uint64_t seed, bool asksForFleet) {
  using Next = SheetScreen::Next;
  Terminal terminal;
  terminal.setExitMessage("'battleship resume' goes on with the sheet.");
  SheetScreen screen(controller);
  for (Next next = Next::Stay; next != Next::Quit; next = screen.handle(terminal.wait())) {
    const Sheet& sheet = controller.sheet();
    const bool isBlank =
        asksForFleet && !sheet.hasWholeFleet() && sheet.board().opponentGrid().shots().empty();
    if (isBlank || next == Next::Place) {
      const auto fleet = askForFleet(terminal, sheet.rules(), seed++);
      if (!fleet && isBlank) return;
      if (fleet) screen.takeFleet(*fleet);
      if (fleet && fleet->empty()) asksForFleet = false;
    }
    if (next == Next::Help) terminal.openHelp();
    terminal.setTitle(screen.windowTitle());
    terminal.show([&](Canvas& canvas) { screen.draw(canvas); });
  }
}

}  // namespace battleship::ui
