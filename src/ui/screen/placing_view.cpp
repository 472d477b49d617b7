// How a `PlacingPanel` looks; what it does is in placing_panel.cpp.

#include <fmt/core.h>

#include "battleship/core/text.h"
#include "battleship/ui/narration.h"
#include "battleship/ui/screen/characters.h"
#include "battleship/ui/screen/glyphs.h"
#include "battleship/ui/screen/placing_panel.h"
#include "battleship/ui/screen/terminal.h"

namespace battleship::ui {

Rect PlacingPanel::draw(Canvas& canvas, const Stage& stage) {
  BoardPicture picture{OwnGrid(setup_.rules, draft_.ships())};
  picture.title = setup_.title;
  picture.footer =
      fmt::format("{} of {} placed", draft_.ships().size(), setup_.rules.fleet.ships());
  picture.isActive = !picker_.isOnButtons();
  picture.preview = preview();
  std::optional<std::string> whyNot;
  if (picture.preview) whyNot = whyNotPlaceable(setup_.rules, draft_.ships(), *picture.preview);
  picture.isPreviewLegal = !whyNot;
  if (held_ == 0 && picture.isActive) picture.cursor = picker_.cursor();
  picker_.board.draw(canvas, stage.leftBoard, picture);

  const Rect facts = stage.rightFacts;
  drawDock(canvas, {facts.x, stage.rightBoard.y, facts.width, facts.y - stage.rightBoard.y});
  canvas.write(stage.banner, advice(), Align::Centre);
  canvas.write(stage.legend,
               legend(canvas, {Look::Water, Look::Ship, Look::Preview, Look::Illegal}),
               Align::Centre);
  picker_.buttons.draw(canvas, stage.buttons, picker_.isOnButtons());
  if (picker_.isOnButtons()) {
    drawKeys(canvas, {{"←→", "choose"},
                      {"Enter", "press"},
                      {"↑", "board"},
                      {"*", "random"},
                      {"Bksp", "undo"},
                      {"Esc", "quit"}});
  } else {
    drawKeys(canvas, {{"←↑↓→", "move"},
                      {"Enter", held_ != 0 ? "place" : "pick up"},
                      {"Space", "rotate"},
                      {"*", "random"},
                      {"b2 v", "type it"},
                      {"Tab", "buttons"},
                      {"Bksp", "undo"},
                      {"Esc", "quit"}});
  }

  // No facts stand under the boards yet, so their lines are free for remarks.
  const Rect free{stage.feed.x, facts.y, stage.feed.width, stage.feed.bottom() - facts.y + 1};
  Span remark = remark_.value_or(Span{sentence(whyNot.value_or("")), kAlertStyle});
  if (!picker_.typed().empty()) remark = {"Place at: " + picker_.typed() + '_', kStrongStyle};
  return free.below(std::max(2, canvas.paragraph(free, remark.text, remark.style, Align::Centre)));
}

void PlacingPanel::drawDock(Canvas& canvas, Rect room) const {
  const Rules& rules = setup_.rules;
  // A very small board leaves the rules out, but never a ship.
  canvas.frame(room, kMutedStyle, "Ships to place");
  Rect rest = room.inset(2, 1);
  const ShipCounts missing = draft_.missing();
  if (rest.height < kMaxShipLength) {
    return canvas.write(rest, fleetLine(missing, missing, rest.width));
  }
  if (rest.height > 2 * kMaxShipLength) rest = rest.below(1);
  for (int length = kMaxShipLength; length >= 1; --length) {
    if (rules.fleet[length] == 0) continue;
    const Style style = length == held_       ? Style{Colour::Focus, Colour::Backdrop, true}
                        : missing[length] > 0 ? kTextStyle
                                              : kMutedStyle;
    const std::wstring hull(static_cast<std::size_t>(length), L'■');
    canvas.write(rest,
                 {{length == held_ ? "► " : "  ", style},
                  {narrow(hull) + std::string(kMaxShipLength + 2 - hull.size(), ' '), style},
                  {fmt::format("{} of {} left", missing[length], rules.fleet[length]), style}});
    rest = rest.below(1);
  }
  canvas.paragraph(rest.below(1), sentence(describe(rules)), kMutedStyle);
}

Line PlacingPanel::advice() const {
  if (held_ != 0) {
    return {{"Place your ships. ", kAccentStyle},
            {fmt::format("This one has length {}, and lies {}.", held_,
                         direction_ == Direction::Across ? "across" : "down")}};
  }
  if (!draft_.isComplete()) return {{"Choose a ship to move.", kAccentStyle}};
  return {{"Your fleet is ready. ", kAccentStyle}, {"Start, or choose a ship to move."}};
}

std::optional<Fleet> askForFleet(Terminal& terminal, const Rules& rules, std::uint64_t seed) {
  std::optional<Fleet> fleet;
  bool hasQuit = false;
  Dialog dialog;
  PlacingPanel panel({.rules = rules,
                      .seed = seed,
                      .onStart = [&](const Fleet& placed) { fleet = placed; },
                      .onQuit = [&] { hasQuit = true; }},
                     dialog);
  while (!fleet && !hasQuit) {
    terminal.show([&](Canvas& canvas) {
      drawTitleBar(canvas, toString(rules));
      panel.draw(canvas, Stage(canvas.bounds(), rules));
      dialog.draw(canvas);
    });
    const Input input = terminal.wait();
    if (!dialog.handle(input)) panel.handle(input);
  }
  return fleet;
}

}  // namespace battleship::ui
