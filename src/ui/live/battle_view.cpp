// How a `BattlePanel` looks; what it does is in battle_panel.cpp.

#include <fmt/core.h>

#include <algorithm>

#include "battleship/core/text.h"
#include "battleship/ui/hint.h"
#include "battleship/ui/live/battle_panel.h"
#include "battleship/ui/live/notices.h"
#include "battleship/ui/narration.h"
#include "battleship/ui/screen/glyphs.h"

namespace battleship::ui {
namespace {

/// The cells of the last call by `side`.
Area lastCall(const GameState& state, Side side) {
  Area cells;
  for (auto event = state.events.rbegin(); event != state.events.rend() && cells.empty(); ++event) {
    const auto* call = std::get_if<Call>(&*event);
    if (call == nullptr || call->by != side) continue;
    for (const GridPosition cell : call->cells) cells.insert(cell);
  }
  return cells;
}

ShipCounts shipsAfloat(const OwnGrid& grid) {
  ShipCounts afloat;
  for (const Ship& ship : grid.ships()) {
    if (!grid.isSunk(ship)) afloat.add(ship.length());
  }
  return afloat;
}

/// Newest first, as many as fit.
Line lastShots(const OpponentGrid& grid, int width) {
  Line line{{"Last:", kMutedStyle}};
  for (auto shot = grid.shots().rbegin(); shot != grid.shots().rend(); ++shot) {
    const Style style = line.size() > 1 ? kMutedStyle : shot->isHit() ? kAlertStyle : kStrongStyle;
    line.push_back({(line.size() > 1 ? ", " : " ") + toString(*shot), style});
    if (widthOf(line) <= width) continue;
    line.pop_back();
    break;
  }
  return line.size() > 1 ? line : Line{};
}

}  // namespace

void BattlePanel::draw(Canvas& canvas, const Stage& stage) {
  canvas.write(stage.banner, banner(), Align::Centre);
  ownBoard_.draw(canvas, stage.leftBoard, pictureOf(side()));
  picker_.board.draw(canvas, stage.rightBoard, pictureOf(other(side())));
  drawFacts(canvas, stage.leftFacts, side());
  drawFacts(canvas, stage.rightFacts, other(side()));

  Rect feed = stage.feed;
  // The verdict on a match can be long, and matters more than the legend.
  const bool needsLegendsLine = state_.end && hasPeer(state_);
  if (needsLegendsLine) feed.height = stage.legend.y - feed.y + 1;
  for (const Span& remark : remarks()) {
    feed = feed.below(canvas.paragraph(feed, remark.text, remark.style, Align::Centre));
  }
  drawFeed(canvas, feed, state_, !state_.end);
  if (!needsLegendsLine) drawHelp(canvas, stage);
  picker_.buttons.draw(canvas, stage.buttons, picker_.isOnButtons());

  if (picker_.isOnButtons()) {
    drawKeys(canvas, {{"←→", "choose"}, {"Enter", "press"}, {"↑", "board"}, {"Esc", "quit"}});
  } else if (ownCursor_) {
    drawKeys(canvas, {{"←↑↓→", "scroll your fleet"}, {"Enter", "back"}});
  } else if (mayAim()) {
    drawKeys(canvas, {{"←↑↓→", "aim"},
                      {"Enter", "fire"},
                      {"b7", "type a cell"},
                      {"?", "hint"},
                      {"Tab", "buttons"},
                      {"Esc", "quit"}});
  } else {
    drawKeys(canvas, {{"Enter", "buttons"}, {"Esc", "quit"}});
  }
}

BoardPicture BattlePanel::pictureOf(Side owner) const {
  const Match& match = state_.match;
  const auto& fleet = state_.fleets[owner];
  const bool isOpen = fleet && (owner == side() || state_.end);
  const OpponentGrid& shotsAtIt = match.gridOf(other(owner));
  BoardPicture picture =
      isOpen ? BoardPicture(match.boardOf(owner, *fleet).ownGrid()) : BoardPicture(shotsAtIt);
  picture.title = whose(state_, owner) + " fleet";
  picture.footer = fmt::format("{} · {}", counted(match.shotsBy(other(owner)), "shot"),
                               counted(shotsAtIt.hits().count(), "hit"));
  picture.latest = lastCall(state_, other(owner));
  picture.isActive = state_.phase == Phase::Playing && shooter(match) != owner;
  if (picture.isActive) {
    for (const GridPosition cell : match.unanswered()) picture[cell] = Look::Aimed;
  }
  if (owner == side()) {
    picture.cursor = ownCursor_;
    return picture;
  }
  for (const GridPosition cell : aimed_) picture[cell] = Look::Aimed;
  picture.odds = odds_;
  for (const GridPosition cell : hinted_) picture[cell] = Look::Hint;
  const bool needsCursor = mayAim() || (isPerson() && picker_.board.scrolls());
  if (needsCursor && !picker_.isOnButtons() && !ownCursor_) picture.cursor = picker_.cursor();
  return picture;
}

Line BattlePanel::banner() const {
  const std::string& opponent = state_.names[other(side())];
  if (state_.end) {
    const bool isLost = state_.end->outcome.winner != side() && isPerson() && !isHotSeat(state_);
    const Style style{Colour::Ink, isLost ? Colour::Alert : Colour::Accent, false, true};
    return {{fmt::format("  {}  ", tellResult(state_)), style}};
  }
  if (state_.phase == Phase::Proving) {
    return {{"Revealing and checking both fleets.", kStrongStyle}};
  }
  if (state_.phase != Phase::Playing) {
    const bool areBothPlaced = state_.hasPlaced.a && state_.hasPlaced.b;
    return {{areBothPlaced ? "Drawing the first turn."
                           : fmt::format("Waiting for {}'s fleet.", opponent),
             kStrongStyle}};
  }
  const Side mover = shooter(state_.match);
  const bool isMine = state_.mustFire(side()) && isPerson();
  if (mover == side() && !state_.mustFire(side())) return {{"Waiting for the answer."}};
  Line line{{whose(state_, mover) + " turn.", isMine ? kAccentStyle : kTextStyle}};
  if (isMine && state_.match.rules().turns == Turns::Salvo) {
    line.push_back(
        {fmt::format(" Salvo: {} of {} aimed.", aimed_.size(), state_.match.expected().cells)});
  }
  return line;
}

std::vector<Span> BattlePanel::remarks() const {
  std::vector<Span> lines;
  if (state_.end) {
    const bool isGood = state_.end->fairPlay == FairPlay::Proved;
    for (std::string& line : tellFairPlay(state_)) {
      lines.push_back({std::move(line), isGood ? kTextStyle : kAlertStyle});
    }
    if (!hasPeer(state_)) {
      lines.push_back({fmt::format("Score: {}.", tellScore(state_)), kStrongStyle});
    }
    if (state_.phase == Phase::Over && state_.rematchPossible && hasPeer(state_)) {
      const std::string& opponent = state_.names[other(side())];
      if (state_.wantsRematch[other(side())]) {
        lines.push_back({opponent + " offers a rematch.", kAccentStyle});
      } else if (state_.wantsRematch[side()]) {
        lines.push_back(
            {fmt::format("Waiting for {} to accept the rematch.", opponent), kAccentStyle});
      }
    }
    if (remark_) lines.push_back(*remark_);
  } else if (!picker_.typed().empty()) {
    lines.push_back({"Fire at: " + picker_.typed() + '_', kStrongStyle});
  } else if (remark_) {
    lines.push_back(*remark_);
  } else if (!aimed_.empty() && !state_.mustFire(side())) {
    lines.push_back(
        {"It is not your turn: what you aim at is fired when it is. Bksp takes it back."});
  } else if (odds_ && !hinted_.empty()) {
    const std::string here =
        targets().isShot(picker_.cursor())
            ? ""
            : fmt::format(" Cursor: {}.", withChances({picker_.cursor()}, *odds_));
    lines.push_back({fmt::format("Hint: {}.{}", withChances(hinted_, *odds_), here), kAccentStyle});
  }
  return lines;
}

void BattlePanel::drawFacts(Canvas& canvas, Rect room, Side owner) const {
  const Match& match = state_.match;
  const auto& fleet = state_.fleets[owner];
  const bool isOpen = fleet && (owner == side() || state_.end);
  const ShipCounts afloat = isOpen ? shipsAfloat(match.boardOf(owner, *fleet).ownGrid())
                                   : match.gridOf(other(owner)).mayBeAfloat();
  room = room.inset(1, 0);
  Line ships{{fmt::format("{} afloat:", match.shipsAfloat(owner)), kMutedStyle}};
  const Line pictures = fleetLine(match.rules().fleet, afloat, room.width - widthOf(ships));
  ships.insert(ships.end(), pictures.begin(), pictures.end());
  canvas.write(room, ships);
  canvas.write(room.below(1), lastShots(match.gridOf(other(owner)), room.width));
}

void BattlePanel::drawHelp(Canvas& canvas, const Stage& stage) const {
  using enum Look;
  canvas.write(stage.legend,
               state_.match.rules().shipsMayTouch
                   ? legend(canvas, {Water, Ship, Miss, Hit, Sunk})
                   : legend(canvas, {Water, Ship, Miss, Hit, Sunk, KnownWater}),
               Align::Centre);
}

}  // namespace battleship::ui
