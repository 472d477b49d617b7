#include <fmt/core.h>

#include "battleship/core/text.h"
#include "battleship/ui/screen/glyphs.h"
#include "battleship/ui/sheet/sheet_screen.h"

namespace battleship::ui {
namespace {

void drawFacts(Canvas& canvas, Rect room, const Rules& rules, const ShipCounts& afloat,
               const std::string& counts) {
  canvas.write(room.line(0), fleetLine(rules.fleet, afloat, room.width), Align::Centre);
  canvas.write(room.line(1), {{counts, kMutedStyle}}, Align::Centre);
}

}  // namespace

void SheetScreen::draw(Canvas& canvas) {
  const Stage stage(canvas.bounds(), sheet().rules());
  drawTitleBar(canvas, "Paper sheet", printable(toString(sheet().rules()), 40));
  canvas.write(stage.banner, banner(), Align::Centre);
  drawOwnGrid(canvas, stage);
  drawOpponentGrid(canvas, stage);
  drawFeed(canvas, stage.feed);
  canvas.write(stage.legend,
               legend(canvas, {Look::Ship, Look::Miss, Look::Hit, Look::Sunk, Look::KnownWater}),
               Align::Centre);
  if (called_) {
    answers_.draw(canvas, stage.buttons, true);
    drawKeys(canvas, {{"←→", "choose"}, {"Enter", "record"}, {"Esc", "cancel"}});
    return;
  }
  picker().buttons.draw(canvas, stage.buttons, picker().isOnButtons());
  drawKeys(canvas, {{"←↑↓→", "move"},
                    {"Enter", "pick"},
                    {"b7", "type a cell"},
                    {"Space", "other grid"},
                    {"?", "hint"}});
}

Line SheetScreen::banner() const {
  if (called_) {
    return {{fmt::format("What do they answer to {}?", toString(*called_)), kAccentStyle}};
  }
  if (!picker().typed().empty()) {
    return {{isOnOwnGrid_ ? "Their shot: " : "Your shot: "},
            {picker().typed() + '_', kAccentStyle}};
  }
  if (keeper_.impossibility()) {
    return {{"Their answers fit no fleet: undo, or pick a shot to correct it", kAlertStyle}};
  }
  if (sheet().isWon()) return {{"You win: all of their ships are sunk", kAccentStyle}};
  if (sheet().isLost()) return {{"They win: all of your ships are sunk", kAlertStyle}};
  return {{isOnOwnGrid_ ? "Their turn: pick the cell that they call"
                        : "Your turn: pick the cell that you call",
           kStrongStyle}};
}

void SheetScreen::drawOwnGrid(Canvas& canvas, const Stage& stage) {
  const OwnGrid& grid = sheet().board().ownGrid();
  BoardPicture picture(grid);
  picture.title = "Your fleet";
  picture.isActive = isOnOwnGrid_;
  if (isOnOwnGrid_ && !own_.isOnButtons()) picture.cursor = own_.cursor();
  if (!sheet().theirShots().empty()) picture.latest.insert(sheet().theirShots().back().position);
  own_.board.draw(canvas, stage.leftBoard, picture);

  ShipCounts afloat;
  for (const Ship& ship : grid.ships()) {
    if (!grid.isSunk(ship)) afloat.add(ship.length());
  }
  drawFacts(canvas, stage.leftFacts, grid.rules(), afloat,
            fmt::format("{} afloat; they fired {}", grid.shipsAfloat(),
                        counted(std::ssize(sheet().theirShots()), "shot")));
}

void SheetScreen::drawOpponentGrid(Canvas& canvas, const Stage& stage) {
  const OpponentGrid& grid = sheet().board().opponentGrid();
  BoardPicture picture(grid);
  picture.title = "Their fleet";
  picture.isActive = !isOnOwnGrid_;
  if (!isOnOwnGrid_ && !opponent_.isOnButtons()) picture.cursor = opponent_.cursor();
  if (!grid.shots().empty()) picture.latest.insert(grid.shots().back().position);
  if (odds_) picture.showOdds(*odds_);
  if (called_) picture[*called_] = Look::Aimed;
  opponent_.board.draw(canvas, stage.rightBoard, picture);
  drawFacts(canvas, stage.rightFacts, grid.rules(), grid.mayBeAfloat(),
            fmt::format("{} afloat; you fired {}", grid.shipsAfloat(),
                        counted(std::ssize(grid.shots()), "shot")));
}

void SheetScreen::drawFeed(Canvas& canvas, Rect room) const {
  for (const Span& remark : remarks_) {
    if (room.height <= 0) return;
    room = room.below(canvas.paragraph(room, remark.text, remark.style, Align::Centre));
  }
}

}  // namespace battleship::ui
