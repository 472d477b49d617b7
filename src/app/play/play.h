#pragma once

#include <chrono>

#include "battleship/app/match.h"
#include "battleship/net/address.h"
#include "battleship/net/session_options.h"
#include "battleship/record/match_record.h"
#include "battleship/web/public_access.h"

namespace battleship::app {

// The ways to play. Each runs its game to the end, and returns the last view.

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
  web::PublicAccess webAccess{};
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

/// Against `options.against`, or else the default level. An empty `opponent` names it after that.
[[nodiscard]] MatchResult playComputer(const MatchOptions& options, std::string_view opponent = {});
[[nodiscard]] MatchResult playHotSeat(MatchOptions options, std::string_view opponent);
[[nodiscard]] MatchResult resumeLocal(const MatchOptions& options, const std::filesystem::path& log,
                                      MatchRecord record);

/// Makes the adaptive level forget a person, the user if `name` is empty. Returns what to tell
/// them.
std::string forget(std::string_view name);

/// The user's side of a game on paper. Heeds the display, rules, fleet file, seed and log. The
/// full screen begins with placing a fleet, unless `asksForFleet` is false.
void keepSheet(const MatchOptions& options, bool asksForFleet = true);
void resumeSheet(const MatchOptions& options, const std::filesystem::path& log);

/// Goes on with the match or sheet in `options.log`, or else the latest. A sheet has no result.
[[nodiscard]] std::optional<MatchResult> resume(const MatchOptions& options,
                                                const NetworkOptions& network = {});

/// Hosts a game whose other seat a terminal or a browser may take.
[[nodiscard]] MatchResult hostWithWeb(net::SessionOptions settings, Participant& own,
                                      const std::filesystem::path& log, const MatchOptions& options,
                                      const NetworkOptions& network);
/// Goes on with a match against a browser, on the same address and port unless `network` has any.
[[nodiscard]] MatchResult resumeWeb(const MatchOptions& options, const NetworkOptions& network,
                                    const std::filesystem::path& log, const LogHeader& header);

}  // namespace battleship::app
