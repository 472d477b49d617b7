#include "battleship/ui/sheet/sheet_screen.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "battleship/core/ship_names.h"
#include "battleship/notation/fleet_text.h"
#include "battleship/notation/shot_list.h"
#include "battleship/table/narration.h"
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
  return toString(shot.position) + ' ' + table::namedAnswer(rules, shot);
}

bool passesTurn(const Rules& rules, const Shot& shot) {
  return rules.turns == Turns::Alternate || (rules.turns == Turns::Again && !shot.isHit());
}

}  // namespace

SheetScreen::SheetScreen(SheetController& controller) : controller_(controller) {
  const auto& steps = sheet().steps();
  const auto* last = steps.empty() ? nullptr : std::get_if<MyShot>(&steps.back());
  isOnOwnGrid_ = last != nullptr && passesTurn(sheet().rules(), last->shot);
  if (controller.impossibility()) showReply({{}, {*controller.impossibility()}});
  offerButtons();
}

SheetScreen::Next SheetScreen::handle(const Input& input) {
  const auto refusal = seat::refusalOf([&] {
    if (called_ && input.key == Key::Escape) {
      called_.reset();
    } else if (called_) {
      answers_.handle(input, true);
    } else {
      navigate(input);
    }
  });
  if (refusal) remarks_ = {{*refusal, kAlertStyle}};
  offerButtons();
  return std::exchange(next_, Next::Stay);
}

void SheetScreen::offerButtons() {
  std::vector<Button> buttons{{"Other grid", " ", [this] { turnTo(!isOnOwnGrid_); }},
                              {"Hint", "?", [this] { toggleHint(); }},
                              {"Undo", "u", [this] { undo(); }}};
  if (sheet().theirShots().empty()) {
    buttons.push_back({"Place anew", "", [this] { next_ = Next::Place; }});
  }
  buttons.push_back({"Help", "", [this] { next_ = Next::Help; }});
  buttons.push_back({"Quit", "q", [this] { next_ = Next::Quit; }});
  own_.buttons.set(buttons, sheet().rules().rows);
  opponent_.buttons.set(buttons, sheet().rules().rows);
}

void SheetScreen::offerAnswers(GridPosition cell) {
  const Rules& rules = sheet().rules();
  const auto answering = [this, cell](Shot::Impact impact, int length) {
    return [=, this] {
      const Shot shot{cell, impact, static_cast<std::uint8_t>(length)};
      shot.isHit() && sheet().rules().namesHits() ? offerShips(shot) : takeMyShot(shot);
    };
  };
  std::vector<Button> buttons{{"Miss", "m", answering(Shot::Impact::NONE, 0)},
                              {"Hit", "h", answering(Shot::Impact::HIT, 0)},
                              {"Sunk", "s", answering(Shot::Impact::SUNKEN, 0)}};
  for (int length = 1; length <= kMaxShipLength && rules.announce == Announce::Length; ++length) {
    if (rules.fleet[length] == 0) continue;
    buttons.push_back({fmt::format("Sunk {}", length), std::to_string(length),
                       answering(Shot::Impact::SUNKEN, length)});
  }
  ask(cell, fmt::format("What do they answer to {}?", toString(cell)), std::move(buttons));
}

void SheetScreen::offerShips(Shot shot) {
  const Rules& rules = sheet().rules();
  const OpponentGrid& grid = sheet().board().opponentGrid();
  std::vector<Button> buttons;
  for (int place = 1; place <= rules.fleet.ships(); ++place) {
    if (grid.isSunk(place) && !grid.isShot(shot.position)) continue;
    shot.ship = static_cast<std::uint8_t>(place);
    if (shot.isSinking()) shot.sunkLength = static_cast<std::uint8_t>(rules.fleet.lengthAt(place));
    buttons.push_back({fmt::format("{} {}", place, shipName(rules, place)),
                       place < 10 ? std::to_string(place) : "",
                       [shot, this] { takeMyShot(shot); }});
  }
  ask(shot.position,
      fmt::format("Which ship did {} {}?", toString(shot.position),
                  shot.isSinking() ? "sink" : "hit"),
      std::move(buttons));
}

void SheetScreen::ask(GridPosition cell, std::string question, std::vector<Button> answers) {
  answers.push_back({"Cancel", "c", [this] { called_.reset(); }});
  answers_ = {};
  answers_.set(std::move(answers));
  question_ = std::move(question);
  called_ = cell;
  turnTo(false);
  opponent_.moveTo(cell);
}

void SheetScreen::navigate(const Input& input) {
  BoardPicker& idle = isOnOwnGrid_ ? opponent_ : own_;
  if (input.isMouse() && idle.board.handle(input)) return;
  if (input.key == Key::Click && idle.board.cellAt(input.at)) turnTo(!isOnOwnGrid_);
  if (crossOver(input)) return;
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
  offerAnswers(pick.cell);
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
    return takeMyShot(parseShot(text, sheet().rules()));
  if (isOnOwnGrid_ && !saysMine) return takeTheirShots(cells);
  if (cells.size() > 1) throw InputError("give your shots one at a time, each with its answer");
  if (!sheet().rules().contains(cells.front())) {
    throw InputError(table::whyNotShootable(sheet().board().opponentGrid(), cells.front()).value());
  }
  offerAnswers(cells.front());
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
  called_.reset();
  showReply(isCorrection ? controller_.correct(shot) : controller_.record(shot));
  remarks_.insert(remarks_.begin(), {fmt::format("{}: {}", isCorrection ? "Corrected" : "Your shot",
                                                 spoken(sheet().rules(), shot))});
  opponent_.moveTo(shot.position);
  turnTo(!isCorrection && passesTurn(sheet().rules(), shot) && sheet().hasWholeFleet());
}

void SheetScreen::toggleHint() {
  remarks_.clear();
  if (odds_) return odds_.reset();
  odds_ = controller_.odds();
  remarks_ = {{"Hint: " + hintText(*odds_), kAccentStyle}};
  turnTo(false);
  opponent_.moveTo(odds_->best);
}

void SheetScreen::undo() {
  const bool wasTheirs =
      !sheet().steps().empty() && std::holds_alternative<TheirShot>(sheet().steps().back());
  showReply(controller_.undo());
  turnTo(wasTheirs);
}

void SheetScreen::showReply(const SheetReply& reply) {
  odds_.reset();
  remarks_.clear();
  for (const std::string& notice : reply.notices) {
    remarks_.push_back({notice, notice == controller_.impossibility() ? kAlertStyle : kTextStyle});
  }
}

void SheetScreen::turnTo(bool ownGrid) {
  isOnOwnGrid_ = ownGrid;
  picker().focusBoard();
}

void runSheetFullScreen(SheetController& controller, std::uint64_t seed) {
  using Next = SheetScreen::Next;
  Terminal terminal;
  terminal.setExitMessage("'battleship resume' goes on with the sheet.");
  SheetScreen screen(controller);
  for (Next next = Next::Stay; next != Next::Quit; next = screen.handle(terminal.wait())) {
    const Sheet& sheet = controller.sheet();
    const bool isBlank = !sheet.hasWholeFleet() && sheet.board().opponentGrid().shots().empty();
    if (isBlank || next == Next::Place) {
      const auto fleet = askForFleet(terminal, sheet.rules(), seed++);
      if (!fleet && isBlank) return;
      if (fleet) controller.arrange(*fleet);
    }
    if (next == Next::Help) terminal.openHelp();
    terminal.setTitle(screen.windowTitle());
    terminal.show([&](Canvas& canvas) { screen.draw(canvas); });
  }
}

}  // namespace battleship::ui
