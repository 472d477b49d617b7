// How a `PlacingPanel` looks; what it does is in placing_panel.cpp.

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/ship_names.h"
#include "battleship/core/wording.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/screen/glyphs.h"
#include "battleship/ui/screen/placing_panel.h"
#include "battleship/ui/screen/toolkit.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace battleship::ui {
namespace {

/// The ships of one name.
struct DockLine {
  std::string name;
  int length;
  int left = 0;
  bool isHeld = false;
};

std::vector<DockLine> dockLines(const seat::FleetDraft& draft, int heldLength) {
  const Rules& rules = draft.rules();
  std::vector<DockLine> lines;
  for (int place = 1; place <= rules.fleet.ships(); ++place) {
    const std::string name = shipName(rules, place, shipNames());
    if (lines.empty() || lines.back().name != name)
      lines.push_back({name, rules.fleet.lengthAt(place)});
    if (!draft.isPlaced(place)) ++lines.back().left;
    if (heldLength != 0 && place == draft.nextPlace(heldLength)) lines.back().isHeld = true;
  }
  return lines;
}

}  // namespace

Rect PlacingPanel::draw(Canvas& canvas, const Layout& layout) {
  BoardPicture picture{OwnGrid(draft_.rules(), draft_.ships())};
  picture.title = setup_.title;
  picture.footer =
      fmt::format("{} of {} placed", draft_.ships().size(), draft_.rules().fleet.ships());
  picture.isActive = !picker_.isOnButtons();
  picture.preview = preview();
  std::optional<std::string> whyNot;
  if (picture.preview) whyNot = whyNotPlaceable(draft_.rules(), draft_.ships(), *picture.preview);
  picture.isPreviewLegal = !whyNot;
  if (held_ == 0 && picture.isActive) picture.cursor = picker_.cursor();
  picker_.board.draw(canvas, layout.leftBoard, picture);

  const Rect facts = layout.rightFacts;
  drawDock(canvas, {facts.x, layout.rightBoard.y, facts.width, facts.y - layout.rightBoard.y});
  setBoardHelp(canvas, draft_.rules(),
               "Hide your ships, then press Start. Click a placed ship, or choose Move, to pick it "
               "up again. You can also type a ship by its ends, as b2-b4. Save and Load keep a "
               "fleet in a file.");
  canvas.write(layout.banner, advice(), Align::Centre);
  canvas.write(layout.legend,
               legend(canvas, {Look::Water, Look::Ship, Look::Preview, Look::Illegal}),
               Align::Centre);
  if (buttonRoom_ != layout.buttons.width) {
    buttonRoom_ = layout.buttons.width;
    offerButtons();
  }
  picker_.buttons.draw(canvas, layout.buttons, picker_.isOnButtons());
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
  const Rect free{layout.feed.x, facts.y, layout.feed.width, layout.feed.bottom() - facts.y + 1};
  Span remark = remark_.value_or(Span{kit::sentence(whyNot.value_or("")), kAlertStyle});
  if (remark.text.empty() && offersSkip()) {
    remark = {"Is your fleet on paper or in a box? Choose Skip, to keep their grid alone.",
              kTextStyle};
  }
  if (!picker_.typed().empty()) remark = {"Place at: " + picker_.typed() + '_', kStrongStyle};
  return free.below(std::max(2, canvas.paragraph(free, remark.text, remark.style, Align::Centre)));
}

void PlacingPanel::drawDock(Canvas& canvas, Rect room) const {
  const Rules& rules = draft_.rules();
  // A very small board leaves the rules out, but never a ship.
  canvas.frame(room, kMutedStyle, "Ships to place");
  Rect rest = room.inset(2, 1);
  const std::vector<DockLine> lines = dockLines(draft_, held_);
  if (rest.height < std::ssize(lines)) {
    return canvas.write(rest, fleetLine(draft_.missing(), draft_.missing(), rest.width));
  }
  if (rest.height > std::ssize(lines) + 6) rest = rest.below(1);
  std::size_t nameWidth = 0;
  for (const DockLine& line : lines) nameWidth = std::max(nameWidth, line.name.size());
  for (const DockLine& line : lines) {
    const Style style = line.isHeld     ? Style{Colour::Focus, Colour::Backdrop, true}
                        : line.left > 0 ? kTextStyle
                                        : kMutedStyle;
    std::wstring hull(static_cast<std::size_t>(line.length), L'■');
    hull.resize(static_cast<std::size_t>(rules.fleet.longest()), L' ');
    canvas.write(rest, {{fmt::format("{} {} {:{}} {}", line.isHeld ? "►" : " ", kit::narrow(hull),
                                     line.name, nameWidth,
                                     line.left > 0 ? fmt::format("{} left", line.left) : "placed"),
                         style}});
    rest = rest.below(1);
  }
  canvas.paragraph(rest.below(1), kit::sentence(describe(rules)), kMutedStyle);
}

Line PlacingPanel::advice() const {
  if (held_ != 0) {
    const bool liesAcross = shownDirection(direction_) == Direction::Across;
    return {{"Place your ships. ", kAccentStyle},
            {offersSameFleet()
                 ? "Press = for the same fleet as last time."
                 : fmt::format("The {} has length {}, and lies {}.",
                               shipName(draft_.rules(), draft_.nextPlace(held_), shipNames()),
                               held_, liesAcross ? "across" : "down")}};
  }
  if (!draft_.isComplete()) return {{"Choose a ship to move.", kAccentStyle}};
  return {{"Your fleet is ready. ", kAccentStyle}, {"Start, or choose a ship to move."}};
}

std::optional<Fleet> askForFleet(Terminal& terminal, const Rules& rules, std::uint64_t seed) {
  std::optional<Fleet> fleet;
  bool hasQuit = false;
  Dialog dialog;
  seat::FleetDraft draft(rules, seed);
  const auto start = [&] {
    if (const auto why = whyIllegal(rules, draft.ships())) throw InputError(*why);
    fleet = draft.ships();
  };
  const Button help{"Help", "", [&] { terminal.openHelp(); }};
  const Button quit{"Quit", "q", [&] { hasQuit = true; }};
  PlacingPanel panel(draft, dialog, {"Your fleet", start, {help, quit}, [&] { fleet.emplace(); }});
  while (!fleet && !hasQuit) {
    terminal.show([&](Canvas& canvas) {
      drawTitleBar(canvas, shortName(rules));
      panel.draw(canvas, Layout(canvas.bounds(), rules));
      dialog.draw(canvas);
    });
    const Input input = terminal.wait();
    if (!dialog.handle(input) && !panel.handle(input)) break;
  }
  return fleet;
}

}  // namespace battleship::ui
