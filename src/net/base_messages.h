#pragma once

#include <cstdint>

#include "battleship/core/rules.h"
#include "battleship/core/shot.h"
#include "battleship/net/frame.h"
#include "battleship/net/session_options.h"

namespace battleship::net::base {

// The payloads of the base protocol, in either dialect. Readers throw `Malformed`.

struct Ids {
  std::uint32_t client;
  std::uint32_t game;
};

struct Reply {
  /// Its position is not on the wire.
  Shot shot;
  bool attackerWon;
};

/// The only rules that it can carry: `open`.
[[nodiscard]] Rules rules();

[[nodiscard]] Frame readyFrame(Ids ids);
[[nodiscard]] Frame rollFrame(Wire dialect, Ids ids, std::uint64_t roll);
[[nodiscard]] Frame attackFrame(Wire dialect, Ids ids, GridPosition cell);
[[nodiscard]] Frame replyFrame(Wire dialect, const Reply& reply);

[[nodiscard]] Ids readIds(const Frame& frame);
/// The length of a ROLL tells the dialect.
[[nodiscard]] Wire dialectOf(const Frame& roll);
[[nodiscard]] std::uint64_t readRoll(Wire dialect, const Frame& frame);
[[nodiscard]] GridPosition readAttack(Wire dialect, const Frame& frame);
[[nodiscard]] Reply readReply(Wire dialect, const Frame& frame);

}  // namespace battleship::net::base
