#pragma once

#include <optional>

#include "battleship/net/base_messages.h"
#include "battleship/net/peer_match.h"

namespace battleship::net {

/// A match in the base protocol, in either role and either dialect. Nothing in it can be proved.
class BaseMatch final : public PeerMatch {
 public:
  /// Without a `dialect`, the peer's ROLL tells it.
  BaseMatch(SessionIo& io, table::Table& table, const kit::SigningKey& key,
            std::optional<Wire> dialect, bool peerIsReady)
      : PeerMatch(io, table, key), dialect_(dialect), peerIsReady_(peerIsReady) {}

  [[nodiscard]] bool canReceive() const override;
  void receive(const Frame& frame) override;
  void advance(Time now) override;
  [[nodiscard]] Time wakeTime() const override;

  void fire(const Salvo& cells) override;
  void forfeit(Ending reason) override;
  void useHint() override;

  [[nodiscard]] Wire wire() const override { return dialect_.value_or(Wire::Documented); }
  [[nodiscard]] Awaiting awaiting() const override;

 private:
  [[nodiscard]] base::Ids ids() const;
  [[nodiscard]] bool hasBegun() const { return match().expected().kind != Expected::Kind::Start; }
  void requireInTurn(bool isInTurn, const char* message, const Frame& frame) const;
  void receiveAttack(GridPosition cell);
  void receiveReply(base::Reply reply);
  void roll(Time now);
  [[nodiscard]] std::uint64_t drawRoll() const;
  void endIfDecided();

  std::optional<Wire> dialect_;
  bool peerIsReady_;
  bool weAreReady_ = false;
  /// Until then a guest leaves it to the peer to roll first.
  Time rollDue_ = kNever;
  PerSide<std::optional<std::uint64_t>> rolls_;
};

}  // namespace battleship::net
