#pragma once

#include <optional>
#include <string>

#include "battleship/core/rules.h"
#include "battleship/core/side.h"
#include "kit/data/json.h"

namespace battleship::web {

class Table;

// The keys are a promise to programs. docs/web.md lists them.

/// The part of a view that is the same for all, and most of it. `Table` keeps it between changes.
[[nodiscard]] std::string publicJson(const Table& table);
/// A spectator's without a `viewer`.
[[nodiscard]] std::string viewJson(const Table& table, std::optional<Side> viewer);
/// For the list of matches.
[[nodiscard]] kit::Json summaryJson(const Table& table);

}  // namespace battleship::web
