// How a `BattlePanel` looks; what it does is in battle_panel.cpp.

#include <fmt/format.h>

#include "battleship/table/narration.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/full_screen/battle_panel.h"
#include "battleship/ui/full_screen/notices.h"
#include "battleship/ui/screen/glyphs.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace battleship::ui {
namespace {

/// The cells of the last call by `side`.
Area lastCall(const seat::View& view, Side side) {
  Area cells;
  for (auto event = view.events.rbegin(); event != view.events.rend() && cells.empty(); ++event) {
    const auto* call = std::get_if<Call>(&*event);
    if (call == nullptr || call->by != side) continue;
    for (const GridPosition cell : call->cells) cells.insert(cell);
  }
  return cells;
}

/// Newest first, as many as fit.
Line lastShots(const OpponentGrid& grid, int width) {
  Line line{{"Last:", kMutedStyle}};
  for (auto shot = grid.shots().rbegin(); shot != grid.shots().rend(); ++shot) {
    const Style style = line.size() > 1 ? kMutedStyle : shot->isHit() ? kAlertStyle : kStrongStyle;
    line.push_back({fmt::format("{} {} {}", line.size() > 1 ? "," : "", toString(shot->position),
                                table::namedAnswer(grid.rules(), *shot, shipNames())),
                    style});
    if (widthOf(line) <= width) continue;
    line.pop_back();
    break;
  }
  return line.size() > 1 ? line : Line{};
}

/// Which hits are on which ship, where answers have said so, and otherwise the legend.
Line footnote(const Canvas& canvas, const seat::View& view, Side side) {
  using enum Look;
  const std::string damage = table::damageText(view.match.gridOf(side), shipNames());
  if (!damage.empty() && !view.end) return {{damage}};
  return view.match.rules().touch == Touch::Yes
             ? legend(canvas, {Water, Ship, Miss, Hit, Sunk})
             : legend(canvas, {Water, Ship, Miss, Hit, Sunk, KnownWater});
}

}  // namespace

void BattlePanel::draw(Canvas& canvas, const Layout& layout) {
  setBoardHelp(
      canvas, view_.match.rules(),
      view_.end
          ? "The match is over, and both fleets are shown. Review gives the shots that cost you "
            "most, and how much was luck; it also leads to the replay."
          : "Sink their fleet, on the right, before they sink yours. Click a cell, or aim and "
            "press Enter. A salvo goes when its last cell is chosen, and Backspace takes one back. "
            "The hint gives each cell's chance of a ship; it is logged, and an opponent is told.");
  canvas.write(layout.banner, banner(), Align::Centre);
  drawSide(canvas, side(), layout.leftBoard, layout.leftFacts);
  drawSide(canvas, other(side()), layout.rightBoard, layout.rightFacts);

  // The footnote has the last line only if nothing else needs it.
  Rect feed = layout.feed;
  feed.height = layout.legend.y - feed.y + 1;
  for (const Span& remark : remarks()) {
    feed = feed.below(canvas.paragraph(feed, remark.text, remark.style, Align::Centre));
  }
  if (drawFeed(canvas, feed, view_) < feed.height) {
    canvas.write(layout.legend, footnote(canvas, view_, side()), Align::Centre);
  }
  picker_.buttons.draw(canvas, layout.buttons, picker_.isOnButtons());

  if (picker_.isOnButtons()) {
    drawKeys(canvas, {{"←→", "choose"}, {"Enter", "press"}, {"↑", "board"}, {"Esc", "quit"}});
  } else if (ownCursor_) {
    drawKeys(canvas, {{"←↑↓→", "scroll your fleet"}, {"Enter", "back"}});
  } else if (seat_.mayAim()) {
    drawKeys(canvas, {{"←↑↓→", "aim"},
                      {"Enter", "fire"},
                      {"b7", "type a cell"},
                      {"?", "hint"},
                      {"Tab", "buttons"},
                      {"Esc", "quit"}});
  } else if (view_.end) {
    drawKeys(canvas, {{"Enter", "buttons"}, {"v", "review"}, {"Esc", "quit"}});
  } else {
    drawKeys(canvas, {{"Enter", "buttons"}, {"Esc", "quit"}});
  }
}

void BattlePanel::drawSide(Canvas& canvas, Side owner, Rect board, Rect facts) {
  const Match& match = view_.match;
  const OpponentGrid& shots = match.gridOf(other(owner));
  const auto& fleet = view_.fleets[owner];
  BoardPicture picture =
      fleet ? BoardPicture(match.boardOf(owner, *fleet).ownGrid()) : BoardPicture(shots);
  picture.title = whose(view_, owner) + " fleet";
  picture.footer = fmt::format("{} · {}", kit::pluralised(match.shotsBy(other(owner)), "shot"),
                               kit::pluralised(shots.hits().count(), "hit"));
  picture.latest = lastCall(view_, other(owner));
  picture.isActive = view_.phase == Phase::Playing && view_.shooter() != owner;
  if (picture.isActive) {
    for (const GridPosition cell : match.unanswered()) picture[cell] = Look::Aimed;
  }
  if (owner == side()) {
    picture.cursor = ownCursor_;
    ownBoard_.draw(canvas, board, picture);
  } else {
    for (const GridPosition cell : seat_.aimed()) picture[cell] = Look::Aimed;
    if (hint_) picture.odds = hint_->odds;
    for (const GridPosition cell : hint_ ? hint_->cells : Salvo{}) picture[cell] = Look::Hint;
    const bool needsCursor = seat_.mayAim() || (seat_.isPerson() && picker_.board.scrolls());
    if (needsCursor && !picker_.isOnButtons() && !ownCursor_) picture.cursor = picker_.cursor();
    picker_.board.draw(canvas, board, picture);
  }

  facts = facts.inset(1, 0);
  Line ships{{fmt::format("{} afloat:", match.shipsAfloat(owner)), kMutedStyle}};
  const Line hulls = fleetLine(match.rules().fleet, picture.afloat, facts.width - widthOf(ships));
  ships.insert(ships.end(), hulls.begin(), hulls.end());
  canvas.write(facts, ships);
  canvas.write(facts.below(1), lastShots(shots, facts.width));
}

Line BattlePanel::banner() const {
  const std::string status = statusText(view_);
  if (view_.end) {
    const bool isLost = view_.end->outcome.winner != side() && seat_.isPerson() && !view_.isHotSeat;
    return {{"  " + status + "  ", kFocusStyle.on(isLost ? Colour::Alert : Colour::Accent)}};
  }
  Line line{{status, seat_.mustFire() ? kAccentStyle : kTextStyle}};
  if (seat_.mustFire() && view_.match.rules().turns == Turns::Salvo) {
    line.push_back({fmt::format(" Salvo: {} of {} aimed.", seat_.aimed().size(),
                                view_.match.expected().cells)});
  }
  return line;
}

std::vector<Span> BattlePanel::remarks() const {
  std::vector<Span> lines;
  if (view_.end) {
    const FairPlay verdict = view_.end->fairPlay;
    const bool isSound = verdict == FairPlay::Proved || verdict == FairPlay::Refereed;
    const Style style = isSound ? kTextStyle : kAlertStyle;
    for (const std::string& line : fairPlayLines(view_)) lines.push_back({line, style});
    if (!view_.has(Control::Peer))
      lines.push_back({"Score: " + scoreText(view_) + '.', kStrongStyle});
    if (!rematchText(view_).empty()) lines.push_back({rematchText(view_), kAccentStyle});
    if (!refusal_.empty()) lines.push_back({refusal_, kAlertStyle});
    // The button says as much, so this gives way to chat and to the offer of a rematch.
    if (seat_.isPerson() && rematchText(view_).empty() && currentMessages(view_).empty()) {
      lines.push_back(
          {seat_.noticedHabits().empty()
               ? "Press v for the review: your costliest shots, luck and skill."
               : "Press v for the review, with all that the computer has noticed about you.",
           kAccentStyle});
    }
    if (!seat_.noticedHabits().empty()) lines.push_back({seat_.noticedHabits().front()});
  } else if (!picker_.typed().empty()) {
    lines.push_back({"Fire at: " + picker_.typed() + '_', kStrongStyle});
  } else if (!refusal_.empty()) {
    lines.push_back({refusal_, kAlertStyle});
  } else if (!seat_.aimed().empty() && !seat_.mustFire()) {
    lines.push_back(
        {"It is not your turn: what you aim at is fired when it is. Bksp takes it back."});
  } else if (hint_ && !hint_->cells.empty()) {
    std::string text = "Hint: " + table::withChances(hint_->cells, hint_->odds) + '.';
    if (!view_.match.gridOf(side()).isShot(picker_.cursor())) {
      text += " Cursor: " + table::withChances({picker_.cursor()}, hint_->odds) + '.';
    }
    lines.push_back({text, kAccentStyle});
  }
  return lines;
}

}  // namespace battleship::ui
