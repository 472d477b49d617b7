#include "battleship/ui/sheet/sheet_screen.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "battleship/core/fleet_text.h"
#include "battleship/core/shot_list.h"
#include "battleship/ui/line_reader.h"
#include "battleship/ui/narration.h"
#include "battleship/ui/screen/placing_panel.h"
#include "battleship/ui/screen/terminal.h"
#include "battleship/ui/sheet/sheet_front_end.h"

namespace battleship::ui {
namespace {

std::optional<Salvo> cellsIn(std::string_view text) {
  try {
    return parseCells(text);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

bool passesTurn(const Rules& rules, const Shot& shot) {
  return rules.turns == Turns::Alternate || (rules.turns == Turns::Again && !shot.isHit());
}

}  // namespace

SheetScreen::SheetScreen(SheetKeeper& keeper) : keeper_(keeper) {
  const auto& steps = sheet().steps();
  const auto* last = steps.empty() ? nullptr : std::get_if<MyShot>(&steps.back());
  isOnOwnGrid_ = last != nullptr && passesTurn(sheet().rules(), last->shot);
  if (keeper.impossibility()) tell({{}, {*keeper.impossibility()}});
  offerButtons();
}

SheetScreen::Wish SheetScreen::handle(const Input& input) {
  try {
    if (called_ && input.key == Key::Escape) {
      called_.reset();
    } else if (called_) {
      answers_.handle(input, true);
    } else {
      steer(input);
    }
  } catch (const InputError& error) {
    remarks_ = {{sentence(error.what()), kAlertStyle}};
  } catch (const IllegalMove& error) {
    remarks_ = {{sentence(error.what()), kAlertStyle}};
  }
  offerButtons();
  return std::exchange(wish_, Wish::Stay);
}

void SheetScreen::offerButtons() {
  std::vector<Button> buttons{{"Other grid", " ", [this] { turnTo(!isOnOwnGrid_); }},
                              {"Hint", "?", [this] { toggleHint(); }},
                              {"Undo", "u", [this] { undo(); }}};
  if (sheet().theirShots().empty()) {
    buttons.push_back({"Place anew", "", [this] { wish_ = Wish::Place; }});
  }
  buttons.push_back({"Quit", "q", [this] { wish_ = Wish::Quit; }});
  own_.buttons.set(buttons, sheet().rules().rows);
  opponent_.buttons.set(buttons, sheet().rules().rows);
}

void SheetScreen::offerAnswers(GridPosition cell) {
  const auto answering = [this, cell](Shot::Impact impact, int length) {
    return [=, this] { takeMyShot({cell, impact, static_cast<std::uint8_t>(length)}); };
  };
  std::vector<Button> buttons{{"Miss", "m", answering(Shot::Impact::NONE, 0)},
                              {"Hit", "h", answering(Shot::Impact::HIT, 0)},
                              {"Sunk", "s", answering(Shot::Impact::SUNKEN, 0)}};
  for (int length = 1; length <= kMaxShipLength && sheet().rules().announcesLength; ++length) {
    if (sheet().rules().fleet[length] == 0) continue;
    buttons.push_back({fmt::format("Sunk {}", length), std::to_string(length),
                       answering(Shot::Impact::SUNKEN, length)});
  }
  buttons.push_back({"Cancel", "c", [this] { called_.reset(); }});
  answers_ = {};
  answers_.set(std::move(buttons));
  called_ = cell;
  turnTo(false);
  opponent_.moveTo(cell);
}

void SheetScreen::steer(const Input& input) {
  BoardPicker& idle = isOnOwnGrid_ ? opponent_ : own_;
  if (input.isMouse() && idle.board.handle(input)) return;
  if (input.key == Key::Click && idle.board.cellAt(input.at)) turnTo(!isOnOwnGrid_);
  if (crossOver(input)) return;
  if (const auto picked = picker().handle(input, sheet().rules())) pick(*picked);
}

/// The arrows lead from the edge of one grid onto the other.
bool SheetScreen::crossOver(const Input& input) {
  const int lastColumn = sheet().rules().columns - 1;
  const GridPosition cursor = picker().cursor();
  const bool leaves = isOnOwnGrid_ ? input.key == Key::Right && cursor.columnIndex() == lastColumn
                                   : input.key == Key::Left && cursor.columnIndex() == 0;
  if (!leaves || picker().isOnButtons() || !picker().typed().empty()) return false;
  turnTo(!isOnOwnGrid_);
  picker().moveTo(GridPosition::at(cursor.rowIndex(), isOnOwnGrid_ ? lastColumn : 0));
  return true;
}

void SheetScreen::pick(const BoardPicker::Pick& pick) {
  if (!pick.typed.empty()) return runTyped(pick.typed);
  if (isOnOwnGrid_) return takeTheirShots({pick.cell});
  offerAnswers(pick.cell);
}

/// Takes the plain sheet's commands, a bare cell for the grid in use, and `c4 hit`.
void SheetScreen::runTyped(const std::string& typed) {
  const TypedCommand command(typed);
  if (command.word == "quit") {
    wish_ = Wish::Quit;
    return;
  }
  if (command.word == "hint") return toggleHint();
  if (command.word == "undo") return undo();
  if (command.word == "they") return takeTheirShots(parseCells(command.rest));
  const bool saysMine = command.word == "me" || command.word == "fix";
  const std::string& text = saysMine ? command.rest : typed;
  const auto cells = cellsIn(text);
  if (!cells) return takeMyShot(parseShot(text));
  if (isOnOwnGrid_ && !saysMine) return takeTheirShots(*cells);
  if (cells->size() > 1) throw InputError("give your shots one at a time, each with its answer");
  if (!sheet().rules().contains(cells->front())) {
    throw InputError(whyNotShootable(sheet().board().opponentGrid(), cells->front()).value());
  }
  offerAnswers(cells->front());
}

void SheetScreen::takeTheirShots(const Salvo& cells) {
  const SheetReply reply = keeper_.answer(cells);
  std::vector<std::string> calls;
  for (std::size_t index = 0; index < reply.answers.size(); ++index) {
    calls.push_back(toString(cells[index]) + ' ' + reply.answers[index]);
  }
  tell(reply);
  remarks_.insert(remarks_.begin(),
                  {fmt::format("Tell them: {}", fmt::join(calls, ", ")), kAccentStyle});
  own_.moveTo(cells.back());
  turnTo(!passesTurn(sheet().rules(), sheet().theirShots().back()));
}

void SheetScreen::takeMyShot(const Shot& shot) {
  const OpponentGrid& grid = sheet().board().opponentGrid();
  const bool isCorrection = grid.rules().contains(shot.position) && grid.isShot(shot.position);
  called_.reset();
  tell(isCorrection ? keeper_.correct(shot) : keeper_.record(shot));
  remarks_.insert(remarks_.begin(), {fmt::format("{}: {}", isCorrection ? "Corrected" : "Your shot",
                                                 toString(shot))});
  opponent_.moveTo(shot.position);
  turnTo(!isCorrection && passesTurn(sheet().rules(), shot) && sheet().hasWholeFleet());
}

void SheetScreen::toggleHint() {
  remarks_.clear();
  if (odds_) return odds_.reset();
  odds_ = keeper_.odds();
  remarks_ = {{"Hint: " + tellHint(*odds_), kAccentStyle}};
  turnTo(false);
  opponent_.moveTo(odds_->best);
}

void SheetScreen::undo() {
  const bool wasTheirs =
      !sheet().steps().empty() && std::holds_alternative<TheirShot>(sheet().steps().back());
  tell(keeper_.undo());
  turnTo(wasTheirs);
}

void SheetScreen::tell(const SheetReply& reply) {
  odds_.reset();
  remarks_.clear();
  for (const std::string& notice : reply.notices) {
    remarks_.push_back({notice, notice == keeper_.impossibility() ? kAlertStyle : kTextStyle});
  }
}

void SheetScreen::turnTo(bool ownGrid) {
  isOnOwnGrid_ = ownGrid;
  picker().focusBoard();
}

void keepSheetFullScreen(SheetKeeper& keeper, std::uint64_t seed) {
  using Wish = SheetScreen::Wish;
  Terminal terminal;
  terminal.setFarewell("'battleship resume' goes on with the sheet.");
  SheetScreen screen(keeper);
  for (Wish wish = Wish::Stay; wish != Wish::Quit; wish = screen.handle(terminal.wait())) {
    const Sheet& sheet = keeper.sheet();
    const bool isBlank = !sheet.hasWholeFleet() && sheet.board().opponentGrid().shots().empty();
    if (isBlank || wish == Wish::Place) {
      const auto fleet = askForFleet(terminal, sheet.rules(), seed++);
      if (!fleet && isBlank) return;
      if (fleet) keeper.arrange(*fleet);
    }
    terminal.show([&](Canvas& canvas) { screen.draw(canvas); });
  }
}

}  // namespace battleship::ui
