#pragma once

#include <optional>
#include <string>
#include <utility>

#include "battleship/net/frame.h"
#include "battleship/net/hello.h"
#include "battleship/net/settings.h"
#include "battleship/record/match_record.h"

namespace battleship::net {

/// The other end is not the opponent we want. The text says why, to our user.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Who we are on every connection of one game.
class Identity {
 public:
  /// A host with a password stretches it here, once, so that guesses cost it nothing.
  Identity(Settings settings, const SigningKey& key);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const SigningKey& key() const { return key_; }
  [[nodiscard]] const PasswordSalt& salt() const { return salt_; }
  [[nodiscard]] const std::optional<Secret>& passwordKey() const { return passwordKey_; }

 private:
  Settings settings_;
  SigningKey key_;
  PasswordSalt salt_{};
  std::optional<Secret> passwordKey_;
};

/// The other end, once it is accepted.
struct Peer {
  /// It has an offer if both speak the extension.
  Hello hello;
  /// Where it stands in a match that goes on: the round, 0 for none, and how many of our match
  /// messages it has.
  int round = 0;
  int received = 0;
  /// Whether it is a base peer that opened with READY.
  bool isReady = false;
};

/// The first frames of one connection, in either role: GAME_ID both ways and then, under the
/// extension, PROOF both ways.
class Handshake {
 public:
  /// `seated` is the match that goes on, whose opponent alone is accepted, or null.
  Handshake(const Identity& identity, const MatchRecord* seated);

  /// Takes what it needs from `frames`, and gives the peer once it is accepted. Throws `Refusal`,
  /// or `Malformed` for another protocol.
  [[nodiscard]] std::optional<Peer> advance(FrameReader& frames, const MatchRecord* seated);

  /// The bytes to send, after a refusal too.
  [[nodiscard]] std::string takeOutput() { return std::exchange(output_, {}); }
  [[nodiscard]] bool hasHeardHello() const { return theirs_.has_value(); }

 private:
  [[nodiscard]] Side side() const { return identity_.settings().side; }
  void sendHello(bool extended, const MatchRecord* seated);
  [[nodiscard]] Peer acceptWithoutHello(const Frame& ready, const MatchRecord* seated);
  void hearHello(const Frame& frame, const MatchRecord* seated);
  void requireOpponent(const MatchRecord* seated);
  void sendProof(const MatchRecord* seated);
  [[nodiscard]] Peer hearProof(const Frame& frame, const MatchRecord* seated);
  [[nodiscard]] Digest proofDigest(Side prover, int round, int received) const;
  [[noreturn]] void refuse(const std::string& toUs, const std::string& toThem);

  const Identity& identity_;
  std::optional<Hello> theirs_;
  bool isExtended_ = false;
  PerSide<std::string> helloPayloads_;
  std::optional<Secret> passwordKey_;
  std::string output_;
};

}  // namespace battleship::net
