#pragma once

#include <string>
#include <vector>

#include "battleship/bots/bot_check.h"
#include "battleship/bots/player_spec.h"
#include "battleship/tournament/confinement.h"

namespace battleship::app {

struct CheckedEntry {
  std::string name;
  /// None for a built-in strategy. A bot that cannot be started fails the one check `start`.
  std::vector<BotCheck> checks{};

  [[nodiscard]] std::vector<BotCheck> withResult(BotCheck::Result result) const;
};

/// Checks as many at a time as there are cores, with a progress bar. A bot that has one of the
/// `sandboxes` runs in it.
[[nodiscard]] std::vector<CheckedEntry> checkEntries(const std::vector<PlayerSpec>& players,
                                                     const BotCheckOptions& options,
                                                     const Sandboxes& sandboxes);

/// A row for each entry.
[[nodiscard]] std::string entriesTable(const std::vector<CheckedEntry>& entries);

}  // namespace battleship::app
