#pragma once

#include <memory>

#include "battleship/analysis/ladder_store.h"
#include "battleship/store/database.h"

namespace battleship::store {

/// The ladder in `database`, which must outlive it. No question reads more games than it gives.
[[nodiscard]] std::unique_ptr<LadderStore> ladderIn(Database& database);

}  // namespace battleship::store
