#pragma once

#include <chrono>

#include "battleship/app/match.h"
#include "battleship/net/address.h"
#include "battleship/net/session_options.h"
#include "battleship/record/match_record.h"

namespace battleship::app {

struct NetworkOptions {
  /// Where a host listens, empty for everywhere; where a guest dials.
  net::Address address{};
  std::uint32_t game = 0;
  std::optional<std::uint32_t> id{};
  std::optional<net::Wire> dialect{};
  /// If empty, `BATTLESHIP_PASSWORD` stands in.
  std::string password{};
  std::optional<std::chrono::seconds> timeout{};
  std::chrono::seconds turnClock{0};
  /// Whether a host answers searches of the LAN.
  bool findable = true;
  /// Whether a host's other seat may be taken from a browser too, and on which port.
  bool web = false;
  std::optional<std::uint16_t> webPort{};
};

/// Tells scripts, on standard error, which port a host has got.
void reportListening(const net::SessionOptions& settings);

[[nodiscard]] MatchResult hostMatch(const MatchOptions& options, const NetworkOptions& network);
[[nodiscard]] MatchResult joinMatch(const MatchOptions& options, const NetworkOptions& network);
/// The user's bot against the bot `opponent`, over loopback TCP.
[[nodiscard]] MatchResult demoMatch(const MatchOptions& options, const NetworkOptions& network,
                                    const std::string& opponent);
/// Heeds the address and the timeout of `network`, where they are set.
[[nodiscard]] MatchResult resumeNetwork(const MatchOptions& options, const NetworkOptions& network,
                                        const std::filesystem::path& log, MatchRecord record);

}  // namespace battleship::app
