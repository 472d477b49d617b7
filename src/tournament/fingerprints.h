#pragma once

#include <map>
#include <optional>
#include <string>

#include "battleship/tournament/plan.h"
#include "kit/data/fields.h"

namespace battleship {

/// By player, hashes that change when the player does. A strategy has one, `play`, of a few games.
/// An outside bot has one for each file that its command names.
using Fingerprints = std::map<std::string, kit::TextMap>;
/// By player, the folder that an outside bot runs in.
using Directories = kit::TextMap;

/// Each outside bot's folder is the one in `stored` if that still exists, or else the current one.
[[nodiscard]] Directories directoriesOf(const std::vector<PlayerSpec>& players,
                                        const Directories& stored);

[[nodiscard]] Fingerprints fingerprintsOf(const Registry& registry, const Plan& plan,
                                          const Directories& directories);

/// What differs for the players that both have, as in `ann has changed (ann.py)`.
[[nodiscard]] std::optional<std::string> changeBetween(const Fingerprints& before,
                                                       const Fingerprints& after);

}  // namespace battleship
