#pragma once

#include "battleship/app/network_match.h"

namespace battleship::app {

/// Goes on with the match or sheet in `options.log`, or else the latest. A sheet has no result.
[[nodiscard]] std::optional<MatchResult> resume(const MatchOptions& options,
                                                const NetworkOptions& network = {});

}  // namespace battleship::app
