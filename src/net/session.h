#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "battleship/net/committed_match.h"
#include "battleship/net/lobby.h"
#include "battleship/net/watchdog.h"
#include "battleship/seat/view.h"

namespace battleship::net {

/// One side of a network game, from the first connection to the last rematch, in either role. It
/// seats the peer at a table, and keeps the proofs and the link's deadlines.
///
/// It does no I/O: bytes, commands and the time come in, and a `SessionIo` carries out the rest. A
/// fault of the peer closes it; an error of the I/O passes through, and `fail` must follow.
///
/// The log is synced before any byte is sent, and before a move of ours returns.
class Session {
 public:
  /// A new game. Until a peer comes, the table gets only notices.
  Session(SessionIo& io, table::Table& table, SessionOptions options);
  /// Goes on with a committed match, whose log `io` has open.
  Session(SessionIo& io, table::Table& table, SessionOptions options, MatchRecord record,
          const kit::SigningKey& key, Time now);

  void opened(LinkId link, Time now);
  void received(LinkId link, std::string_view bytes, Time now);
  void closed(LinkId link, Time now);
  void dialFailed(const std::string& why, Time now);
  /// Call it at `wakeTime`.
  void tick(Time now);

  /// Our side's command. It may throw `IllegalMove`.
  void play(const table::Command& command, Time now);
  /// From now on `gunner` fires for our side as soon as a shot is due. An answer and the shot after
  /// it then share one sync and one packet.
  void seatGunner(const seat::Gunner& gunner, Time now);
  /// Tells the peer that we leave on purpose, and closes.
  void quit(Time now);
  /// Closes after an error of our own. The peer sees only a lost link, and waits for us to resume.
  void fail(const std::string& cause, FailureKind kind);

  [[nodiscard]] Time wakeTime() const;
  /// Whether a guest should dial now.
  [[nodiscard]] bool wantsLink() const;
  /// Whether a guest has reached its host before.
  [[nodiscard]] bool isRedialling() const { return match_ || redialDeadline_ != kNever; }
  /// Whether a host would take a new guest now.
  [[nodiscard]] bool isSeatOpen() const;
  [[nodiscard]] bool isClosed() const { return isClosed_; }
  /// Null until an opponent is seated.
  [[nodiscard]] const MatchRecord* record() const { return match_ ? &match_->record() : nullptr; }
  /// Differs from its last value whenever `info` or a view of the table would.
  [[nodiscard]] std::uint64_t revision() const { return changes_ + table_.revision(); }
  [[nodiscard]] seat::GameInfo info() const;
  /// Why it closed, unless the match was played out or left on purpose.
  [[nodiscard]] const std::string& failure() const { return failure_; }
  [[nodiscard]] FailureKind failureKind() const { return failureKind_; }

 private:
  [[nodiscard]] const SessionOptions& options() const { return identity_.options; }
  [[nodiscard]] CommittedMatch* committed() const {
    return dynamic_cast<CommittedMatch*>(match_.get());
  }
  [[nodiscard]] bool shares(std::uint32_t feature) const {
    return (featuresOf(options()) & peerFeatures_ & feature) != 0;
  }
  /// Whether the guest is gone for good, and the host waits for the next without a deadline.
  [[nodiscard]] bool isDeserted() const { return !peerHasLog_ && isSeatOpen(); }

  void run(Time now, const std::function<void()>& action);
  void perform(const table::Command& command, Time now);
  [[nodiscard]] bool letGunnerFire(Time now);
  void say(const table::Say& say, Time now);
  void offerRematch(Time now);
  void hear(const table::Command& command, Time now);
  void updateTable(Time now);
  void advance(Time now);
  void redialOrFail(Time now);
  void seatPeer(Lobby::Arrival arrival, Time now);
  void resumeLink(int received, Time now);
  void beginMatch(const Peer& peer, Time now);
  void receiveFrame(const Frame& frame, Time now);
  void handleAlarm(Watchdog::Alarm alarm, Time now);
  void receiveBytes(std::string_view bytes, Time now);
  void transmit(std::string_view frames, Time now);
  void flush();
  void dropLink();
  void loseLink(const std::string& how, Time now);
  void abort(const std::string& why);
  void close();

  SessionIo& io_;
  table::Table& table_;
  Identity identity_;
  Lobby lobby_{io_, table_, identity_};
  std::unique_ptr<PeerMatch> match_;
  std::optional<Watchdog> watchdog_;
  seat::Gunner gunner_;

  std::optional<LinkId> link_;
  Channel channel_;
  /// Until a resumed match has its link, chat is taken for granted.
  std::uint32_t peerFeatures_ = kChatFeature;
  /// False while a peer that offered the extension has sent nothing since it was seated. It may
  /// then have declined the match, or have no log to come back with.
  bool peerHasLog_ = true;
  /// When a guest gives up whose first handshake was cut.
  Time redialDeadline_ = kNever;
  bool hasPeerLeft_ = false;

  bool isClosed_ = false;
  std::string failure_;
  FailureKind failureKind_ = FailureKind::Other;
  std::uint64_t changes_ = 0;
};

}  // namespace battleship::net
