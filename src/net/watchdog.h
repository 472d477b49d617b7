#pragma once

#include <optional>
#include <tuple>

#include "battleship/net/duel.h"

namespace battleship::net {

/// Keeps every deadline of a seated match.
class Watchdog {
 public:
  enum class Alarm : std::uint8_t {
    Heartbeat,    ///< We have been silent for a while.
    DeadLink,     ///< The peer has been silent for too long.
    NoReturn,     ///< The link has been down for the whole timeout.
    Stall,        ///< The peer is there, but does not do what it must.
    OwnTurnGone,  ///< Our turn clock ran out.
    PeerTurnGone,
  };

  /// The link starts out down.
  Watchdog(const Settings& settings, Time now) : settings_(settings), downSince_(now) {}

  void linkUp(Time now);
  void linkDown(Time now) { downSince_ = now; }
  void heard(Time now) { lastHeard_ = now; }
  void spoke(Time now) { lastSpoke_ = now; }
  /// Call it after anything that may have moved the match on.
  void observe(const Duel& duel, Time now);

  [[nodiscard]] Time wakeTime() const { return next().time; }
  [[nodiscard]] std::optional<Alarm> alarmAt(Time now) const;

  /// How long a peer may stall now.
  [[nodiscard]] std::chrono::seconds stallLimit() const { return stallLimit_.value(); }
  [[nodiscard]] std::optional<Time> linkDeadline() const;
  [[nodiscard]] std::optional<Time> turnDeadline() const;

 private:
  struct Deadline {
    Time time;
    Alarm alarm;
  };

  [[nodiscard]] Deadline next() const;

  const Settings& settings_;
  bool hasHeartbeat_ = false;
  std::optional<Time> downSince_;
  Time lastHeard_;
  Time lastSpoke_;

  /// Changes whenever the match moves on, and not for chat, hints or heartbeats.
  std::tuple<int, std::size_t, Duel::Awaiting> step_{0, 0, Duel::Awaiting::Nothing};
  Time stepBegan_;
  std::optional<std::chrono::seconds> stallLimit_;
  std::optional<std::chrono::seconds> turnLimit_;
  bool isOwnTurn_ = false;
};

}  // namespace battleship::net
