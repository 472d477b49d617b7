#pragma once

#include <optional>
#include <string>

#include "battleship/api/environment.h"
#include "battleship/core/side.h"
#include "kit/data/json.h"

namespace battleship::api {

class Match;

// The keys are a promise to programs. docs/web.md lists them.

/// The part of a view that is the same for all, and most of it. `Match` keeps it between changes.
[[nodiscard]] std::string publicJson(const Match& match);
/// A whole view, made from that part. A spectator's has no `viewer`.
[[nodiscard]] std::string privateJson(const Match& match, std::optional<Side> viewer, Time now,
                                      std::string_view publicText);
/// An entry of the list of matches.
[[nodiscard]] kit::Json summaryJson(const Match& match);
/// Nothing unless the match has an outside bot that this server lacks.
[[nodiscard]] std::optional<std::string> missingBotText(const Match& match);

}  // namespace battleship::api
