#pragma once

#include "battleship/app/network_match.h"

namespace battleship::app {

/// Hosts a game whose other seat a terminal or a browser may take.
[[nodiscard]] MatchResult hostWithWeb(const net::SessionOptions& settings, Participant& own,
                                      const std::filesystem::path& log, const MatchOptions& options,
                                      const NetworkOptions& network);
/// Goes on with a match against a browser, on the same address and port unless `network` has any.
[[nodiscard]] MatchResult resumeWeb(const MatchOptions& options, const NetworkOptions& network,
                                    const std::filesystem::path& log, const LogHeader& header);

}  // namespace battleship::app
