#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "battleship/core/match.h"
#include "battleship/table/view.h"

namespace battleship {

enum class FailureKind : std::uint8_t {
  Other,
  Input,     ///< The user's arguments or files are at fault.
  Password,  ///< The host wants a password, or another one.
};

/// All that a screen may show of a `Game` at one moment. Every text in it is safe to print.
struct GameState {
  using Time = std::chrono::steady_clock::time_point;

  /// Grows with every change.
  std::uint64_t version = 0;
  Phase phase = Phase::Connecting;
  PerSide<std::string> names;
  PerSide<Control> control;
  int round = 1;
  /// Matches won in this series, the current one included once it is over.
  PerSide<int> score;

  Match match;
  /// The events that made `match`.
  std::vector<Event> events;
  /// The fleets known on this machine. A screen must keep the opponent's hidden until the end.
  PerSide<std::optional<Fleet>> fleets;
  PerSide<bool> hasPlaced;
  PerSide<int> hintsUsed;

  /// Set once the result is final. It overrules `match.outcome()`.
  std::optional<End> end;
  /// The same on both sides of a proved network match; otherwise empty.
  std::string fingerprint;
  /// It starts with `fingerprint`, and is the one to show people.
  std::string longFingerprint;
  bool rematchPossible = false;
  PerSide<bool> wantsRematch;

  /// While `Connecting`: what is going on, and for a host the commands that join it.
  std::string status;
  std::vector<std::string> joinCommands;
  /// While a host waits for a browser too: the link, and its QR code as rows in which `1` is dark.
  std::string webLink;
  std::vector<std::string> webQr;
  /// While the link is down: when the wait for the peer ends.
  std::optional<Time> linkDeadline;
  /// While a turn clock runs: when the side to move loses on time.
  std::optional<Time> turnDeadline;
  /// It stays so while the link is down, though `say` refuses until it is back.
  bool chatPossible = false;
  /// The latest hundred, oldest first.
  std::deque<Message> messages;

  /// `extended`, `documented`, `original` or `web`; empty for a local game, or while unknown.
  std::string wire;
  /// Empty until there is a log.
  std::string logPath;
  /// Whether `resume` could go on from the log if the game stopped now.
  bool resumable = false;
  /// Why the game closed, unless it was played out or left on purpose.
  std::string failure;
  FailureKind failureKind = FailureKind::Other;

  [[nodiscard]] bool mustPlace(Side side) const {
    return phase == Phase::Placing && !hasPlaced[side];
  }
  [[nodiscard]] bool mustFire(Side side) const {
    return phase == Phase::Playing && match.expected().is(Expected::Kind::Call, side);
  }
};

}  // namespace battleship
