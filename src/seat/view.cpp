#include "battleship/seat/view.h"

#include <fmt/format.h>

#include "battleship/table/narration.h"

namespace battleship::seat {

int secondsUntil(table::Time deadline) {
  return table::secondsUntil(deadline, std::chrono::steady_clock::now());
}

std::string linkText(const View& view) {
  if (!view.linkDeadline) return {};
  return fmt::format("The link is down: waiting {} s more for {}.",
                     secondsUntil(*view.linkDeadline), view.names[other(view.home())]);
}

View viewFor(const GameState& state, std::optional<Side> viewer) {
  View view;
  view.viewer = viewer;
  for (const Side side : kSides) {
    if (side == viewer || state.end) view.fleets[side] = state.fleets[side];
  }
  view.phase = state.phase;
  view.names = state.names;
  view.control = state.control;
  view.round = state.round;
  view.score = state.score;
  view.match = state.match;
  view.events = state.events;
  view.hasPlaced = state.hasPlaced;
  view.hintsUsed = state.hintsUsed;
  view.end = state.end;
  view.fingerprint = state.longFingerprint;
  view.rematchPossible = state.rematchPossible;
  view.wantsRematch = state.wantsRematch;
  view.linkDeadline = state.linkDeadline;
  view.turnDeadline = state.turnDeadline;
  view.chatPossible = state.chatPossible;
  view.resumable = state.resumable;
  view.isRefereed = state.wire == "web";
  if (!viewer) return view;
  view.messages = state.messages;
  view.status = state.status;
  view.joinCommands = state.joinCommands;
  view.webLink = state.webLink;
  view.webQr = state.webQr;
  return view;
}

}  // namespace battleship::seat
