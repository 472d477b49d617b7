#pragma once

#include "battleship/seat/game_state.h"

namespace battleship::seat {

/// What one viewer may see of a game. The fields mean what they do in `GameState`.
struct View {
  /// Nothing for a spectator.
  std::optional<Side> viewer;
  /// The viewer's own, and after the end all that are known.
  PerSide<std::optional<Fleet>> fleets;

  Phase phase = Phase::Connecting;
  PerSide<std::string> names;
  PerSide<Control> control;
  int round = 1;
  PerSide<int> score;
  Match match;
  std::vector<Event> events;
  PerSide<bool> hasPlaced;
  PerSide<int> hintsUsed;
  std::optional<End> end;
  std::string fingerprint;
  std::string longFingerprint;
  bool rematchPossible = false;
  PerSide<bool> wantsRematch;
  std::optional<GameState::Time> linkDeadline;
  std::optional<GameState::Time> turnDeadline;
  bool chatPossible = false;
  bool resumable = false;
  /// Whether this machine knows both fleets of a match against a browser.
  bool isRefereed = false;
  // These five are empty for a spectator.
  std::deque<Message> messages;
  std::string status;
  std::vector<std::string> joinCommands;
  std::string webLink;
  std::vector<std::string> webQr;
  /// Whether two people share the screen, so that neither is "you". `Controller` sets it.
  bool isHotSeat = false;

  [[nodiscard]] bool has(Control kind) const { return control.a == kind || control.b == kind; }
  [[nodiscard]] bool mustPlace(Side side) const {
    return phase == Phase::Placing && !hasPlaced[side];
  }
  [[nodiscard]] bool mustFire(Side side) const {
    return phase == Phase::Playing && match.expected().is(Expected::Kind::Call, side);
  }
  /// Whose turn it is, while the match is on.
  [[nodiscard]] Side shooter() const {
    const Expected due = match.expected();
    return due.kind == Expected::Kind::Answer ? other(due.from) : due.from;
  }
  /// The side to name first: the viewer's, but always the same one in a hot seat.
  [[nodiscard]] Side home() const { return isHotSeat ? Side::A : viewer.value_or(Side::A); }
};

/// The one place that hides. It copies field by field, so what is added to `GameState` stays hidden
/// until it is named here.
[[nodiscard]] View viewFor(const GameState& state, std::optional<Side> viewer);

}  // namespace battleship::seat
