#include "battleship/ui/full_screen/notices.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "battleship/core/wording.h"
#include "battleship/table/narration.h"
#include "battleship/ui/appearance.h"
#include "battleship/ui/screen/layout.h"
#include "kit/unicode/unicode.h"

namespace battleship::ui {
namespace {

constexpr int kCardWidth = 76;

void addWrapped(std::vector<Span>& lines, std::string_view text, Style style, int width) {
  for (std::string& line : kit::wrapped(text, width)) lines.push_back({std::move(line), style});
}

Style styleOf(const Message& message) {
  if (message.kind == Message::Kind::Warning) return kAlertStyle;
  return message.kind == Message::Kind::Chat ? Style{Colour::Accent} : kTextStyle;
}

/// Each side's last turn within `room`, the viewer's own first served; and earlier turns, as long
/// as all of them take no more than `withEarlier` lines.
std::vector<Span> turnLines(const seat::View& view, Size room, int withEarlier) {
  std::vector<Span> lines;
  for (int count = withEarlier; count > 2; --count) {
    for (const auto& turn : latestTurns(view, count, shipNames()))
      addWrapped(lines, turn, kMutedStyle, room.width);
    if (std::ssize(lines) <= withEarlier) return lines;
    lines.clear();
  }
  const std::vector<std::string> turns = latestTurns(view, std::min(2, room.height), shipNames());
  std::vector<int> heights(turns.size(), room.height);
  if (turns.size() == 2) {
    const std::size_t own = view.shooter() == view.viewer ? 0 : 1;
    heights[own] =
        std::min(room.height - 1, static_cast<int>(kit::wrapped(turns[own], room.width).size()));
    heights[1 - own] = room.height - heights[own];
  }
  for (std::size_t index = 0; index < turns.size(); ++index) {
    for (auto& line : kit::wrappedTo({room.width, heights[index]}, turns[index])) {
      lines.push_back({std::move(line), kMutedStyle});
    }
  }
  return lines;
}

}  // namespace

Rect drawCard(Canvas& canvas, Rect room, std::string_view title, const std::vector<Span>& text,
              int spare) {
  const int width = std::min(kCardWidth, room.width);
  std::vector<Span> lines;
  for (const Span& paragraph : text) addWrapped(lines, paragraph.text, paragraph.style, width - 4);
  const int shown = std::min(static_cast<int>(lines.size()), room.height - spare - 4);
  const Rect card = room.centred({width, shown + spare + 4});
  canvas.frame(card, {Colour::Accent}, title, kAccentStyle);
  for (int index = 0; index < shown; ++index) {
    canvas.write(card.inset(2, 2).line(index), {lines[static_cast<std::size_t>(index)]});
  }
  return card.inset(2, 2).below(shown);
}

void drawGameTitle(Canvas& canvas, const seat::View& view) {
  if (view.phase == Phase::Connecting) return drawTitleBar(canvas, "network game");
  std::string aside = scoreText(view);
  if (view.turnDeadline) aside = fmt::format("{} s left", seat::secondsUntil(*view.turnDeadline));
  const std::string round = view.round > 1 ? fmt::format("round {} · ", view.round) : "";
  drawTitleBar(canvas, round + shortName(view.match.rules()), aside);
}

void drawLinkNotice(Canvas& canvas, Rect room, const seat::View& view) {
  const std::string absence = absenceText(view);
  if (absence.empty()) return;
  constexpr Style kUrgent = kFocusStyle.on(Colour::Alert);
  canvas.fill(room, kUrgent);
  canvas.write(room, {{absence + " Esc leaves.", kUrgent}}, Align::Centre);
}

int drawFeed(Canvas& canvas, Rect room, const seat::View& view) {
  std::vector<Span> messages;
  for (const Message& message : currentMessages(view)) {
    addWrapped(messages, messageText(view, message), styleOf(message), room.width);
  }
  const int forTurns = view.end ? 0 : room.height - (messages.empty() ? 0 : 1);
  const int forEarlier = std::min(forTurns, room.height - 1 - static_cast<int>(messages.size()));
  std::vector<Span> lines = turnLines(view, {room.width, forTurns}, forEarlier);
  const auto spare = std::clamp(room.height - std::ssize(lines), {}, std::ssize(messages));
  lines.insert(lines.end(), messages.end() - spare, messages.end());
  for (const Span& line : lines) {
    canvas.write(room, {line});
    room = room.below(1);
  }
  return static_cast<int>(lines.size());
}

Rect drawCover(Canvas& canvas, const seat::View& view, Side next) {
  std::vector<Span> lines;
  for (const std::string& turn : latestTurns(view, 1, shipNames())) {
    lines = {{turn, kStrongStyle}, {""}};
  }
  lines.push_back({fmt::format("Pass the keyboard to {}.", view.names[next]), kAccentStyle});
  lines.push_back({fmt::format("{}, look away.", view.names[other(next)])});
  return drawCard(canvas, canvas.bounds().inset(0, 1), "Hot seat", lines, 2).line(1);
}

}  // namespace battleship::ui
