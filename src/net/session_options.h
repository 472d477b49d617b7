#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "battleship/record/log_entry.h"

namespace battleship::net {

inline constexpr std::uint16_t kDefaultPort = 7420;
inline constexpr Side kHost = Side::A;
inline constexpr Side kGuest = Side::B;

/// What two peers speak: our extension, or one of the base protocol's two dialects.
enum class Wire : std::uint8_t { Extended, Documented, Original };

[[nodiscard]] constexpr std::string_view toString(Wire wire) {
  if (wire == Wire::Extended) return "extended";
  return wire == Wire::Documented ? "documented" : "original";
}

/// How one side wants to play a network game.
struct SessionOptions {
  Side side = kHost;
  PlayerInfo player{};
  /// Where a host listens, empty for everywhere; where a guest dials.
  std::string address{};
  std::uint16_t port = kDefaultPort;
  std::uint32_t game = 0;
  std::uint32_t id = 0;
  /// Unset if the user asked for none: a host then plays the default, or `open` with a base peer.
  std::optional<Rules> rules{};
  /// A dialect to speak with no offer of the extension. Unset to find the best.
  std::optional<Wire> dialect{};
  std::string password{};
  /// Unset for the defaults below.
  std::optional<std::chrono::seconds> timeout{};
  /// Zero for no clock. The host's counts.
  std::chrono::seconds turnClock{0};
  int delayMilliseconds = 0;
  bool staysForRematch = false;
  /// Whether a host answers searches of the LAN while its seat is open.
  bool isFindable = false;
  /// How many connections a host keeps that have not yet shown who they are.
  std::size_t maxCallers = 128;

  [[nodiscard]] std::chrono::seconds peerTimeout() const {
    return timeout.value_or(std::chrono::seconds(60));
  }
  /// A base peer has no heartbeat, so its thinking looks like silence.
  [[nodiscard]] std::chrono::seconds baseMoveTimeout() const {
    return timeout.value_or(std::chrono::minutes(15));
  }
};

/// The options that a network match's log was begun with. A seat needs no password.
[[nodiscard]] inline SessionOptions optionsOf(const LogHeader& header) {
  const NetworkInfo& network = header.network.value();
  const Side side = header.owner.value();
  return {.side = side,
          .player = header.players[side],
          .address = network.address,
          .port = network.port,
          .game = network.game,
          .id = network.ids[side],
          .rules = header.rules,
          .timeout = std::chrono::seconds(network.timeoutSeconds),
          .turnClock = std::chrono::seconds(network.turnSeconds),
          .delayMilliseconds = header.delayMilliseconds};
}

}  // namespace battleship::net
