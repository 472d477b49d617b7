#include <fmt/format.h>

#include "battleship/core/wording.h"
#include "battleship/table/narration.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/screen/glyphs.h"
#include "battleship/ui/sheet/sheet_screen.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

constexpr const char* kHelpWithFleet =
    "This is your sheet against someone with real paper. Pick their shot on the left, and it tells "
    "you what to answer. Pick your own on the right, and give their answer, or type both: c4 hit. "
    "Pick a cell again to correct its answer.";
constexpr const char* kHelpWithoutFleet =
    "This is their grid, with each cell's chance of holding a ship, in percent. Pick your shot and "
    "give their answer, or type both: c4 hit. Pick a cell again to correct its answer.";

}  // namespace

void SheetScreen::draw(Canvas& canvas) {
  const Layout layout(canvas.bounds(), sheet().rules(), !hasFleet());
  drawTitleBar(canvas, "Paper sheet · " + shortName(sheet().rules()));
  setBoardHelp(canvas, sheet().rules(), hasFleet() ? kHelpWithFleet : kHelpWithoutFleet);
  canvas.write(layout.banner, banner(), Align::Centre);
  if (hasFleet()) drawGrid(canvas, true, layout.leftBoard, layout.leftFacts);
  drawGrid(canvas, false, layout.rightBoard, layout.rightFacts);
  Rect feed = layout.feed;
  for (const Span& remark : feedLines()) {
    feed = feed.below(canvas.paragraph(feed, remark.text, remark.style, Align::Centre));
  }
  canvas.write(
      layout.legend,
      hasFleet()
          ? legend(canvas, {Look::Ship, Look::Miss, Look::Hit, Look::Sunk, Look::KnownWater})
          : legend(canvas, {Look::Hint, Look::Miss, Look::Hit, Look::Sunk, Look::KnownWater}),
      Align::Centre);
  if (asking_) {
    asking_->drawButtons(canvas, layout.buttons);
    drawKeys(canvas, {{"←→", "choose"}, {"Enter", "record"}, {"Esc", "cancel"}});
    return;
  }
  picker().buttons.draw(canvas, layout.buttons, picker().isOnButtons());
  drawKeys(canvas, {{"←↑↓→", "move"},
                    {"Enter", "pick"},
                    {"b7", "type a cell"},
                    hasFleet() ? kit::KeyHelp{"Space", "other grid"}
                               : kit::KeyHelp{"b7 hit", "with its answer"},
                    {"?", "hint"}});
}

std::vector<Span> SheetScreen::feedLines() const {
  std::vector<Span> lines = remarks_;
  if (asking_) {
    lines = {{asking_->advice(), kMutedStyle}};
  } else if (odds_) {
    lines.push_back({"Hint: " + hintText(*odds_), kAccentStyle});
  }
  lines.push_back({table::damageText(sheet().board().opponentGrid(), shipNames()), kMutedStyle});
  return lines;
}

std::string SheetScreen::windowTitle() const {
  if (sheet().isOver() || !hasFleet()) return "Paper sheet - Battleship";
  return isOnOwnGrid_ ? "Their turn - Battleship" : "Your turn - Battleship";
}

Line SheetScreen::banner() const {
  if (asking_) return {{asking_->question(), kAccentStyle}};
  if (!picker().typed().empty()) {
    return {{isOnOwnGrid_ ? "Their shot: " : "Your shot: "},
            {picker().typed() + '_', kAccentStyle}};
  }
  if (controller_.impossibility()) {
    return {{"Their answers fit no fleet: undo, or pick a shot to correct it", kAlertStyle}};
  }
  if (sheet().isWon()) return {{"You win: all of their ships are sunk", kAccentStyle}};
  if (sheet().isLost()) return {{"They win: all of your ships are sunk", kAlertStyle}};
  if (!hasFleet()) return {{"Pick the cell that you call", kStrongStyle}};
  return {{isOnOwnGrid_ ? "Their turn: pick the cell that they call"
                        : "Your turn: pick the cell that you call",
           kStrongStyle}};
}

void SheetScreen::drawGrid(Canvas& canvas, bool isOwn, Rect board, Rect facts) {
  const OwnGrid& own = sheet().board().ownGrid();
  const OpponentGrid& theirs = sheet().board().opponentGrid();
  const std::span<const Shot> shots = isOwn ? sheet().theirShots() : theirs.shots();
  BoardPicker& picker = isOwn ? own_ : opponent_;
  BoardPicture picture = isOwn ? BoardPicture(own) : BoardPicture(theirs);
  picture.title = isOwn ? "Your fleet" : "Their fleet";
  picture.isActive = isOwn == isOnOwnGrid_;
  if (picture.isActive && !picker.isOnButtons()) picture.cursor = picker.cursor();
  if (!shots.empty()) picture.latest.insert(shots.back().position);
  if (!isOwn && odds_) picture.showOdds(*odds_);
  if (!isOwn && asking_) picture[asking_->cell()] = Look::Aimed;
  picker.board.draw(canvas, board, picture);

  const std::string counts =
      fmt::format("{} afloat; {} fired {}", isOwn ? own.shipsAfloat() : theirs.shipsAfloat(),
                  isOwn ? "they" : "you", kit::pluralised(std::ssize(shots), "shot"));
  canvas.write(facts, fleetLine(own.rules().fleet, picture.afloat, facts.width), Align::Centre);
  canvas.write(facts.below(1), {{counts, kMutedStyle}}, Align::Centre);
}

}  // namespace battleship::ui
