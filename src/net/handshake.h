#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "battleship/net/channel.h"
#include "battleship/net/hello.h"
#include "battleship/net/session_options.h"
#include "battleship/record/match_record.h"
#include "battleship/seat/view.h"
#include "battleship/table/table.h"

namespace battleship::net {

/// The other end is not the opponent we want. The text says why, to our user.
class Refusal : public std::runtime_error {
 public:
  explicit Refusal(const std::string& why, FailureKind cause = FailureKind::Other)
      : std::runtime_error(why), kind(cause) {}

  FailureKind kind;
};

/// Who we are on every connection of one game.
struct Identity {
  /// A host with a password stretches it here, once, so that guesses cost it nothing.
  Identity(SessionOptions chosen, const kit::SigningKey& signingKey);

  SessionOptions options;
  kit::SigningKey key;
  kit::PasswordSalt salt{};
  std::optional<Secret> passwordKey;
};

/// The other end, once it is accepted.
struct Peer {
  /// It has an offer if both speak the extension.
  Hello hello;
  /// The host's rules, for a guest under the extension.
  std::optional<Rules> rules{};
  /// How many of our match messages it has.
  int received = 0;
  /// Whether it is a base peer that opened with READY.
  bool isReady = false;
  /// Whether it offered the extension, even if we did not take it.
  bool madeOffer = false;
  bool knowsPassword = false;
  /// Whether it is the opponent of the match that goes on.
  bool isReturning = false;
};

/// The opponent's place in a game.
struct OpponentSeat {
  /// The match that goes on, or null.
  const MatchRecord* match = nullptr;
  /// Whether somebody else than that match's opponent may have it.
  bool isOpen = true;
};

/// Whether a host has had no move yet from its first guest, who therefore has nothing at stake.
[[nodiscard]] bool awaitsFirstMove(const MatchRecord& match);

/// The first frames of one connection, in either role: GAME_ID both ways and then, under the
/// extension and encrypted, the host's RULES and PROOF both ways.
class Handshake {
 public:
  Handshake(const Identity& identity, OpponentSeat seat);

  /// Gives the peer once it is accepted. Throws `Refusal`, `BadRecord`, or `Malformed` for another
  /// protocol.
  [[nodiscard]] std::optional<Peer> receive(std::string_view bytes, OpponentSeat seat);

  /// It has the bytes to send, after a refusal too, and in the end what came after the handshake.
  [[nodiscard]] Channel& channel() { return channel_; }
  [[nodiscard]] bool hasHello() const { return theirs_.has_value(); }

 private:
  [[nodiscard]] Side side() const { return identity_.options.side; }
  [[nodiscard]] FrameType typeDue() const;
  void sendHello(bool extended);
  [[nodiscard]] Peer acceptWithoutHello(const Frame& ready);
  void receiveHello(const Frame& frame);
  void receiveRules(const Frame& frame);
  [[noreturn]] void receiveError(const Frame& frame) const;
  void requireCurrentVersion();
  void requireWantedRules(const Rules& rules);
  void requireOpponent();
  [[nodiscard]] bool isReturning() const;
  void sendProof(int round);
  [[nodiscard]] Peer receiveProof(const Frame& frame);
  [[nodiscard]] Digest proofDigest(Side prover, int round, int received) const;
  void sendError(std::string_view why);
  [[noreturn]] void refuse(const std::string& toUs, const std::string& toThem);

  const Identity& identity_;
  OpponentSeat seat_;
  std::optional<Hello> theirs_;
  bool isExtended_ = false;
  bool needsPassword_ = false;
  PerSide<std::string> helloPayloads_;
  std::optional<Secret> passwordKey_;
  std::optional<Rules> hostsRules_;
  Channel channel_;
};

/// The plan of a table that waits for its peer.
[[nodiscard]] table::Plan waitingPlan(const SessionOptions& options, std::string log);

/// The header of a first match against `peer`. Tells the user what they should know before it, and
/// throws `PeerFault` if no match with this peer can be what they asked for.
[[nodiscard]] LogHeader agreeOnMatch(const Identity& identity, const Peer& peer,
                                     table::Table& table);

}  // namespace battleship::net
