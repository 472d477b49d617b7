#pragma once

#include <map>
#include <optional>
#include <string>

#include "battleship/net/handshake.h"
#include "battleship/net/rate_limit.h"
#include "battleship/net/shell.h"

namespace battleship::net {

/// The connections that have not yet shown who they are. However many come, and whatever they
/// send, they take bounded memory and cannot keep the real opponent out.
class Lobby {
 public:
  static constexpr std::size_t kCapacity = 128;

  struct Arrival {
    LinkId link;
    Peer peer;
    /// What came after the handshake.
    FrameReader frames;
  };

  Lobby(Shell& shell, const Identity& identity) : shell_(shell), identity_(identity) {}

  // In these, `seated` is the match that goes on, or null.
  void admit(LinkId link, const MatchRecord* seated, Time now);
  [[nodiscard]] std::optional<Arrival> receive(LinkId link, std::string_view bytes,
                                               const MatchRecord* seated, Time now);
  void closed(LinkId link);
  /// Turns away those that have taken too long.
  void tick(Time now);
  void clear();

  [[nodiscard]] bool empty() const { return visitors_.empty(); }
  [[nodiscard]] Time wakeTime() const;
  /// Why a guest's last connection came to nothing; empty if none has.
  [[nodiscard]] const std::string& setback() const { return setback_; }

 private:
  struct Visitor {
    Handshake handshake;
    FrameReader frames;
    Time deadline;
  };

  void flush(LinkId link, Visitor& visitor);
  void turnAway(LinkId link, std::string why);

  Shell& shell_;
  const Identity& identity_;
  /// Oldest first.
  std::map<LinkId, Visitor> visitors_;
  std::string setback_;
  RateLimit notices_{3, std::chrono::seconds(10)};
};

}  // namespace battleship::net
