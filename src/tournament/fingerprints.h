#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "battleship/tournament/plan.h"
#include "kit/data/fields.h"

namespace battleship {

/// By player, the folder that an outside bot runs in.
using Directories = kit::TextMap;

/// Each outside bot's folder is the one in `stored` if that still exists, or else the current one.
[[nodiscard]] Directories directoriesOf(const std::vector<PlayerSpec>& players,
                                        const Directories& stored);

[[nodiscard]] std::string shortHashOf(std::string_view text);
[[nodiscard]] std::string hashOfFile(const std::filesystem::path& path);
/// By its ending alone.
[[nodiscard]] bool mayBeLog(const std::filesystem::path& path);

/// Hashes that change when the player does. A strategy has one, `play`, of a few games. An outside
/// bot has one for each file that its command names.
[[nodiscard]] kit::TextMap fingerprintOf(const Registry& registry, const PlayerSpec& player,
                                         const Rules& rules, const Directories& directories);

/// What has become of each part of `before`, as in `ann.py differs`.
[[nodiscard]] std::vector<std::string> changesBetween(const kit::TextMap& before,
                                                      const kit::TextMap& after);
/// `ann has changed (ann.py differs)`.
[[nodiscard]] std::string describeChanges(const std::string& name,
                                          std::vector<std::string> changes);

}  // namespace battleship
