#include "battleship/ui/live/notices.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "battleship/ui/narration.h"
#include "battleship/ui/screen/characters.h"
#include "battleship/ui/screen/stage.h"

namespace battleship::ui {
namespace {

constexpr int kCardWidth = 76;

void addWrapped(std::vector<Span>& lines, std::string_view text, Style style, int width) {
  for (std::string& line : wrapped(text, width)) lines.push_back({std::move(line), style});
}

Style styleOf(const Message& message) {
  if (message.kind == Message::Kind::Warning) return kAlertStyle;
  return message.kind == Message::Kind::Chat ? Style{Colour::Accent} : kTextStyle;
}

/// An old message gives its lines back to the shots.
bool isStale(const Message& message, const GameState& state) {
  constexpr int kMovesShown = 12;
  if (message.round != state.round) return state.match.moves() > 0;
  return state.match.moves() > message.moves + kMovesShown;
}

/// At most `count` of the last things told about `state`'s events, oldest first.
std::vector<std::string> latestShots(const GameState& state, int count) {
  std::vector<std::string> lines;
  for (auto event = state.events.rbegin(); event != state.events.rend(); ++event) {
    if (std::ssize(lines) >= count) break;
    if (auto line = tell(state, *event)) lines.insert(lines.begin(), std::move(*line));
  }
  return lines;
}

/// The inside of a frame in the middle of the window.
Rect drawCard(Canvas& canvas, std::string_view title, int lines) {
  const Rect room = canvas.bounds().inset(0, 1);
  const Rect card =
      room.centred({std::min(kCardWidth, room.width), std::min(lines + 4, room.height)});
  canvas.frame(card, {Colour::Accent}, title, kAccentStyle);
  return card.inset(2, 2);
}

}  // namespace

void drawGameTitle(Canvas& canvas, const GameState& state) {
  if (state.phase == Phase::Connecting) return drawTitleBar(canvas, "network game");
  std::string aside = tellScore(state);
  if (state.turnDeadline) aside = fmt::format("{} s left", secondsUntil(*state.turnDeadline));
  const std::string round = state.round > 1 ? fmt::format("round {} · ", state.round) : "";
  drawTitleBar(canvas, round + toString(state.match.rules()), aside);
}

void drawLinkNotice(Canvas& canvas, Rect room, const GameState& state) {
  if (!state.linkDeadline) return;
  constexpr Style kUrgent{Colour::Ink, Colour::Alert, false, true};
  canvas.fill(room, kUrgent);
  const std::string notice =
      fmt::format("The link is down: waiting {} s more for {}.", secondsUntil(*state.linkDeadline),
                  state.names[other(homeSide(state))]);
  canvas.write(room, {{notice + " Esc leaves.", kUrgent}}, Align::Centre);
}

void drawFeed(Canvas& canvas, Rect room, const GameState& state, bool withShots) {
  if (room.height <= 0) return;
  std::vector<Span> lines;
  const auto first = std::max<std::ptrdiff_t>(0, std::ssize(state.messages) - room.height);
  for (auto message = state.messages.begin() + first; message != state.messages.end(); ++message) {
    if (isStale(*message, state)) continue;
    addWrapped(lines, tell(state, *message), styleOf(*message), room.width);
  }
  const int spare = room.height - static_cast<int>(lines.size());
  for (std::string& shot : latestShots(state, withShots ? spare : 0)) {
    lines.push_back({std::move(shot), kMutedStyle});
  }
  int line = std::min(0, spare);
  for (const Span& span : lines) {
    if (line >= 0) canvas.write(room.line(line), {span});
    ++line;
  }
}

Rect drawWaiting(Canvas& canvas, const GameState& state) {
  constexpr int kFeedLines = 3;
  const int width = std::min(kCardWidth, canvas.bounds().width) - 4;
  std::vector<Span> lines;
  addWrapped(lines, state.status, kStrongStyle, width);
  if (!state.joinCommands.empty()) {
    lines.insert(lines.end(), {{""}, {"The other player can join with:"}, {""}});
    for (const std::string& command : state.joinCommands) {
      addWrapped(lines, "  " + command, kAccentStyle, width);
    }
  }
  const Rect inside =
      drawCard(canvas, "Waiting for an opponent", static_cast<int>(lines.size()) + kFeedLines + 2);
  const int shown = std::min(static_cast<int>(lines.size()), inside.height - kFeedLines - 1);
  for (int index = 0; index < shown; ++index) {
    canvas.write(inside.line(index), {lines[static_cast<std::size_t>(index)]});
  }
  drawFeed(canvas, {inside.x, inside.bottom() - kFeedLines, inside.width, kFeedLines}, state,
           false);
  return inside.line(inside.height - 1);
}

Rect drawCover(Canvas& canvas, const GameState& state, Side next) {
  constexpr int kMostShots = 8;
  int shotsOfLastTurn = 0;
  for (auto event = state.events.rbegin(); event != state.events.rend(); ++event) {
    const auto* answer = std::get_if<Answer>(&*event);
    if (answer != nullptr && answer->by != next) break;
    if (answer != nullptr) ++shotsOfLastTurn;
  }
  const auto shots = latestShots(state, std::min(kMostShots, shotsOfLastTurn));
  Rect rest =
      drawCard(canvas, "Hot seat", static_cast<int>(shots.size()) + (shots.empty() ? 4 : 5));
  for (const std::string& shot : shots) {
    canvas.write(rest, {{shot, kStrongStyle}}, Align::Centre);
    rest = rest.below(1);
  }
  if (!shots.empty()) rest = rest.below(1);
  canvas.write(rest, {{fmt::format("Pass the keyboard to {}.", state.names[next]), kAccentStyle}},
               Align::Centre);
  canvas.write(rest.below(1), {{fmt::format("{}, look away.", state.names[other(next)])}},
               Align::Centre);
  return rest.line(rest.height - 1);
}

}  // namespace battleship::ui
