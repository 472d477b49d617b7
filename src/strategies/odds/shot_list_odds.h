#pragma once

#include "battleship/core/shot.h"
#include "battleship/strategies/odds/odds_cache.h"

namespace battleship {

struct ShotListOdds {
  OpponentGrid grid;
  Odds odds;
};

/// The odds after a list of shots. Throws `InputError` if no fleet gives its answers,
/// naming the first line that makes it so.
[[nodiscard]] ShotListOdds oddsAfter(const Rules& rules, const ShotList& list, std::uint64_t seed,
                                     OddsCache* cache = nullptr, Effort effort = Effort::Thorough);

}  // namespace battleship
