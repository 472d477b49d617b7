#include "battleship/strategies/odds/odds_cache.h"

#include <fmt/format.h>

#include <utility>

namespace battleship {

Odds OddsCache::oddsOf(const OpponentGrid& grid, Effort effort, std::uint64_t seed) {
  std::string key =
      fmt::format("{} {} {}", allKeys(grid.rules(), ','), static_cast<int>(effort), seed);
  for (const Shot& shot : grid.shots()) key += ',' + toString(shot);
  if (const auto known = newer_.find(key); known != newer_.end()) return known->second;

  const auto old = older_.find(key);
  if (old == older_.end()) ++misses_;
  Odds odds = old != older_.end() ? old->second : computeOdds(grid, effort, seed);
  if (newerBytes_ >= bytes_ / 2) {
    older_ = std::exchange(newer_, {});
    newerBytes_ = 0;
  }
  newerBytes_ += 2 * sizeof(Odds) + key.capacity() + sizeof(double) * odds.cells.size();
  newer_.emplace(std::move(key), odds);
  return odds;
}

}  // namespace battleship
