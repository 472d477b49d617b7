#pragma once

#include <functional>
#include <optional>
#include <string>

#include "battleship/analysis/ladder_store.h"
#include "kit/data/json.h"

// What the ladder's routes tell of the store. Their keys are a promise to programs, which
// docs/web.md lists. These run on the store's worker.

namespace battleship::api {

/// `players`, with at most `most` of them, their `count`, and the latest `games`. `you` is the
/// entry of the player `caller`, wherever they stand.
[[nodiscard]] kit::Json rankingJson(LadderStore& store, std::size_t most, const std::string& caller,
                                    const std::function<std::string(std::string_view)>& foldName);

/// One version of a player, by default the latest, with its chart, and its games up to the number
/// `last`. Nothing if it has not played.
[[nodiscard]] std::optional<kit::Json> historyJson(LadderStore& store, const std::string& player,
                                                   const std::optional<std::string>& version,
                                                   int last);

}  // namespace battleship::api
