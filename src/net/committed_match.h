#pragma once

#include <optional>

#include "battleship/net/peer_match.h"

namespace battleship::net {

/// A match under the extension: committed, audited and signed. All that it must remember is in its
/// record, so it goes on from a log as it does after a lost link.
class CommittedMatch final : public PeerMatch {
 public:
  CommittedMatch(SessionIo& io, table::Table& table, const kit::SigningKey& key);

  void receive(const Frame& frame) override;
  void advance(Time now) override;

  void fire(const Salvo& cells) override { sendEntry(Call{own(), cells}); }
  void forfeit(Ending reason) override;
  void useHint() override;
  bool abandon(const std::string& why) override;

  [[nodiscard]] Wire wire() const override { return Wire::Extended; }
  [[nodiscard]] Awaiting awaiting() const override;

  /// Sends again all our messages after the first `received`.
  void catchUp(int received);
  /// Wins on time against a peer whose own clock should have made it resign.
  [[noreturn]] void claimTimeWin();
  /// Whether the peer has lost for cheating, and only its fleet is awaited, to name the lie.
  [[nodiscard]] bool hasChallenged() const;

 private:
  void sendEntry(const LogEntry& entry);
  void receiveEntry(const LogEntry& entry);
  void receiveChallenge();
  void commit();
  void prove();
  void revealFleet();
  [[nodiscard]] bool canResign() const;
  [[nodiscard]] bool hasBegun() const;
  [[nodiscard]] Secret secretFor(std::string_view purpose) const;
  void endIfPeerCheated();
  void finish(End end);

  std::optional<Ending> resigning_;
  bool weAreDone_ = false;
  bool peerIsDone_ = false;
};

}  // namespace battleship::net
