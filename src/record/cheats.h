#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "battleship/record/match_record.h"

namespace battleship {

struct Cheat {
  /// The index, among the record's entries, of the one at fault.
  std::size_t entry;
  /// A sentence that names the player, and the first false answer if there is one.
  std::string what;
};

/// The one audit, for live matches and for logs. It holds `side`'s roll and fleet to their
/// commitments, and its answers to its fleet or, while that is hidden, to any fleet.
[[nodiscard]] std::optional<Cheat> findCheat(const MatchRecord& record, Side side);

}  // namespace battleship
