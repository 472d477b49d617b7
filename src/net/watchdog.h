#pragma once

#include <optional>
#include <tuple>

#include "battleship/net/peer_match.h"

namespace battleship::net {

/// Keeps the deadlines of a seated match's link, and keeps the table's clock in step with the
/// peer's.
class Watchdog {
 public:
  enum class Alarm : std::uint8_t {
    Heartbeat,         ///< We have been silent for a while.
    DeadLink,          ///< The peer has been silent for too long.
    ReconnectTimeout,  ///< The link has been down for the whole timeout.
    Stall,             ///< The peer is there, but does not do what it must.
    OwnClockExpired,   ///< Our turn clock ran out.
    PeerClockExpired,
  };

  struct Deadline {
    Time time;
    Alarm alarm;
  };

  /// The link starts out down.
  Watchdog(const SessionOptions& options, table::TurnClock& clock, Time now)
      : options_(options), clock_(clock) {
    linkDown(now);
  }

  void linkUp(Time now);
  void linkDown(Time now) {
    downSince_ = now;
    clock_.pause(lastReceived_);
  }
  void noteReceived(Time now) { lastReceived_ = now; }
  void noteSent(Time now) { lastSent_ = now; }
  /// Call it after anything that may have moved the match on.
  void observe(const PeerMatch& match, Time now);

  /// What to tell the peer on a new link: how much of this turn is used, unless we did not see it.
  [[nodiscard]] std::optional<std::chrono::milliseconds> turnUsed(Time now) const;
  /// Takes the peer's `turnUsed`, once for each link.
  void syncClock(std::chrono::milliseconds used, Time now);
  /// For a peer that cannot sync: if it was restarted, its own clock has begun again.
  void restartPeersTurn(Time now) {
    if (clock_.side() != options_.side) clock_.setUsed({}, now);
  }

  [[nodiscard]] Deadline next() const;

  /// How long a peer may stall now.
  [[nodiscard]] std::chrono::seconds stallLimit() const { return stallLimit_.value(); }
  [[nodiscard]] std::optional<Time> linkDeadline() const;

 private:
  const SessionOptions& options_;
  table::TurnClock& clock_;
  bool hasHeartbeat_ = false;
  std::optional<Time> downSince_;
  Time lastReceived_;
  Time lastSent_;
  int links_ = 0;
  bool maySyncClock_ = false;

  /// Changes whenever the match moves on, and not for chat, hints or heartbeats.
  std::tuple<int, std::size_t, PeerMatch::Awaiting> step_{0, 0, PeerMatch::Awaiting::Nothing};
  Time stepBegan_;
  std::optional<std::chrono::seconds> stallLimit_;
};

}  // namespace battleship::net
