#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "battleship/tournament/manifest.h"

namespace battleship {

/// The built-in strategies of a run that play differently in this release than in an earlier one.
struct ChangedStrategies {
  /// A line for each that has games to come.
  std::vector<std::string> notices{};
  /// The places of those that have none. Their fingerprints stay as they are.
  std::set<std::size_t> finished{};
};

/// Nobody can put a built-in strategy back as it was, so a run goes on with the new one. This notes
/// that in `manifest`, which is that of the run in `folder`. It writes nothing.
[[nodiscard]] ChangedStrategies adoptChangedStrategies(const Registry& registry, Manifest& manifest,
                                                       const std::filesystem::path& folder);

}  // namespace battleship
