#pragma once

#include <map>
#include <optional>

#include "battleship/net/handshake.h"
#include "battleship/net/session_io.h"
#include "battleship/table/table.h"
#include "kit/rate_limit.h"

namespace battleship::net {

/// The connections that have not yet shown who they are. However many come, and whatever they
/// send, they take bounded memory and descriptors, and cannot keep the real opponent out.
class Lobby {
 public:
  struct Arrival {
    LinkId link;
    Peer peer;
    /// It holds what came after the handshake. A host's PROOF is still queued in it, since that
    /// promises the seat and so must wait until the log is on the disk.
    Channel channel;
  };

  /// Why a guest's connection came to nothing.
  struct Failure {
    Refusal cause;
    /// Whether it was lost or damaged after the hellos, when the host may have seated us.
    bool isCut = false;
  };

  Lobby(SessionIo& io, table::Table& table, const Identity& identity)
      : io_(io), table_(table), identity_(identity) {}

  void admit(LinkId link, OpponentSeat seat, Time now);
  [[nodiscard]] std::optional<Arrival> receive(LinkId link, std::string_view bytes,
                                               OpponentSeat seat, Time now);
  void closed(LinkId link);
  /// Rejects those that have taken too long.
  void tick(Time now);
  void clear();

  [[nodiscard]] bool empty() const { return callers_.empty(); }
  [[nodiscard]] Time wakeTime() const;
  /// The last one since a peer was accepted.
  [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }

 private:
  struct Caller {
    Handshake handshake;
    Time deadline;
  };

  void report(std::string_view why, OpponentSeat seat, Time now);
  void flush(LinkId link, Caller& caller);
  void reject(LinkId link, Failure failure);

  SessionIo& io_;
  table::Table& table_;
  const Identity& identity_;
  /// Oldest first.
  std::map<LinkId, Caller> callers_;
  std::optional<Failure> failure_;
  kit::RateLimit notices_{3, std::chrono::seconds(10)};
};

}  // namespace battleship::net
