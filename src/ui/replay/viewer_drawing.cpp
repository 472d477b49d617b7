#include <fmt/format.h>

#include <algorithm>

#include "battleship/ui/appearance.h"
#include "battleship/ui/replay/replay.h"
#include "battleship/ui/replay/viewer_screen.h"
#include "battleship/ui/screen/glyphs.h"
#include "kit/text/text.h"

namespace battleship::ui {

void ViewerScreen::draw(Canvas& canvas) {
  const Layout layout(canvas.bounds(), replay_.rules());
  const bool areBothKnown = replay_.fleet(Side::A) && replay_.fleet(Side::B);
  const char* whole = areBothKnown ? "both fleets" : "known fleets";
  drawTitleBar(canvas, replay_.title(), viewer_ ? replay_.name(*viewer_) + "'s view" : whole);
  drawTimeline(canvas, layout.banner);
  const Side left = viewer_.value_or(replay_.home());
  drawSide(canvas, left, layout.leftBoard, layout.leftFacts);
  drawSide(canvas, other(left), layout.rightBoard, layout.rightFacts);
  drawFeed(canvas, layout.feed);

  canvas.write(layout.legend,
               showsOdds_ ? legend(canvas, {Look::Miss, Look::Hit, Look::Sunk, Look::Hint})
                          : legend(canvas, {Look::Ship, Look::Miss, Look::Hit, Look::Sunk,
                                            Look::KnownWater}),
               Align::Centre);
  buttons_.draw(canvas, layout.buttons, isOnButtons_);
  if (isOnButtons_) {
    drawKeys(canvas, {{"←→", "choose"}, {"Enter", "press"}, {"↑", "back to the moves"}});
  } else {
    drawKeys(canvas, {{"←→", "step"},
                      {"Enter", nextStep_ ? "pause" : "play"},
                      {"↓", "buttons"},
                      {"0-9", "jump"},
                      {"+-", "speed"},
                      {"PgUp PgDn", "ten moves"}});
  }
  dialog_.draw(canvas);
}

void ViewerScreen::drawTimeline(Canvas& canvas, Rect room) {
  const std::string last = std::to_string(lastPosition());
  const int taken =
      canvas.write(Point{room.x + 1, room.y},
                   fmt::format("Move {:>{}} of {}  ", position_, last.size(), last), kStrongStyle);
  timeline_ = {room.x + 1 + taken, room.y, room.width - taken - 2, 1};
  const int knob = position_ * (timeline_.width - 1) / std::max(1, lastPosition());
  canvas.fill(timeline_, kMutedStyle, L'─');
  canvas.fill({timeline_.x, room.y, knob, 1}, kAccentStyle, canvas.hasUnicode() ? L'━' : L'=');
  canvas.put({timeline_.x + knob, room.y}, canvas.hasUnicode() ? L'●' : L'O', kAccentStyle);
}

void ViewerScreen::drawSide(Canvas& canvas, Side owner, Rect board, Rect facts) {
  const Side shooter = other(owner);
  const OpponentGrid shots = replay_.gridAfter(played().size(), shooter);
  const auto fleet = viewer_ == shooter ? std::nullopt : replay_.fleet(owner);
  BoardPicture picture(shots);
  if (fleet) {
    OwnGrid grid(replay_.rules(), *fleet);
    for (const Shot& shot : shots.shots()) grid.takeBlow(shot.position);
    picture = BoardPicture(grid);
    for (const GridPosition cell : shots.water()) {
      if (picture[cell] == Look::Water) picture[cell] = Look::KnownWater;
    }
  }
  picture.title = replay_.name(owner) + "'s fleet";
  if (!replay_.fleet(owner)) picture.footer = "not revealed";
  if (position_ > 0 && played().back().by == shooter) {
    picture.isActive = true;
    picture.latest.insert(played().back().shot.position);
    if (showsOdds_ && rating(played().size() - 1)) {
      const Rating& rated = rating(played().size() - 1).value();
      Odds odds = rated.odds;
      odds.best = rated.best;
      picture.showOdds(odds);
    }
  }
  boards_[owner].draw(canvas, board, picture);

  const Accuracy accuracy = accuracyOf(played(), shooter);
  canvas.write(facts.line(0), fleetLine(replay_.rules().fleet, picture.afloat, facts.width),
               Align::Centre);
  canvas.write(
      facts.line(1),
      {{fmt::format("{} afloat; took {}, {}", shots.shipsAfloat(),
                    kit::pluralised(accuracy.shots, "shot"), kit::pluralised(accuracy.hits, "hit")),
        kMutedStyle}},
      Align::Centre);
}

void ViewerScreen::drawFeed(Canvas& canvas, Rect room) {
  std::vector<Line> lines;
  for (int move = std::max(0, position_ - room.height); move < position_; ++move) {
    const auto index = static_cast<std::size_t>(move);
    const bool isLatest = move + 1 == position_;
    lines.push_back({{fmt::format("{}. {}", move + 1, describeMove(replay_, index, shipNames())),
                      isLatest ? kStrongStyle : kMutedStyle}});
    // Only the latest move is worth the wait for its odds.
    if (showsOdds_ && (isLatest || ratings_.contains(index)) && rating(index)) {
      const Rating& rated = rating(index).value();
      const Style style = rated.grade >= Grade::Mistake ? kAlertStyle : kTextStyle;
      lines.back().push_back({"   " + describeRating(rated), isLatest ? style : kMutedStyle});
    }
  }
  if (position_ == 0) {
    lines.push_back(
        {{fmt::format("{}  Rules: {}", localDate(replay_.started()), toString(replay_.rules()))}});
  }
  if (position_ == lastPosition()) {
    for (const std::string& note : replay_.notes()) lines.push_back({{note, kMutedStyle}});
    lines.push_back({{replay_.result(), kAccentStyle}});
  }
  const int skipped = std::max(0, static_cast<int>(lines.size()) - room.height);
  for (int line = skipped; line < std::ssize(lines); ++line) {
    canvas.write(room.line(line - skipped), lines[static_cast<std::size_t>(line)]);
  }
}

const std::optional<Rating>& ViewerScreen::rating(std::size_t index) {
  if (!ratings_.contains(index)) {
    ratings_[index] = rateMove(replay_.rules(), replay_.moves(), index);
  }
  return ratings_[index];
}

}  // namespace battleship::ui
