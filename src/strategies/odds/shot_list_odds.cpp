#include "battleship/strategies/odds/shot_list_odds.h"

#include <fmt/format.h>

#include <optional>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/wording.h"

namespace battleship {
namespace {

/// Nothing if more ships sink than there are.
std::optional<OpponentGrid> gridAfter(const Rules& rules, std::span<const Shot> shots) {
  OpponentGrid grid(rules);
  for (const Shot& shot : shots) {
    if (shot.isSinking() && grid.shipsAfloat() == 0) return std::nullopt;
    grid.shotResult(shot);
  }
  return grid;
}

std::optional<Odds> oddsIfPossible(const OpponentGrid& grid, std::uint64_t seed,
                                   OddsCache* cache = nullptr, Effort effort = Effort::Thorough) {
  try {
    return cache != nullptr ? cache->oddsOf(grid, effort, seed) : computeOdds(grid, effort, seed);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// A search for one layout is quicker than a count, but may not decide.
bool isImpossible(const Rules& rules, std::span<const Shot> shots) {
  const std::optional<OpponentGrid> grid = gridAfter(rules, shots);
  const Verdict verdict = grid ? findLayout(*grid).verdict : Verdict::Impossible;
  return verdict == Verdict::Undecided ? !oddsIfPossible(*grid, 0) : verdict == Verdict::Impossible;
}

}  // namespace

Odds OddsCache::oddsOf(const OpponentGrid& grid, Effort effort, std::uint64_t seed) {
  std::string key =
      fmt::format("{} {} {}", allKeys(grid.rules(), ','), static_cast<int>(effort), seed);
  for (const Shot& shot : grid.shots()) key += ',' + toString(shot);
  return remembered(std::move(key), [&] { return computeOdds(grid, effort, seed); });
}

Odds OddsCache::oddsOf(const Position& position, Effort effort, std::uint64_t seed) {
  requireWellFormed(position);
  return remembered(
      fmt::format("{} {} {};{};{};{};{}", allKeys(position.rules, ','), static_cast<int>(effort),
                  seed, spaced(position.misses), spaced(position.hits), spaced(position.sunk),
                  position.sunkCount.value_or(-1)),
      [&] { return computeOdds(position, effort, seed); });
}

Odds OddsCache::remembered(std::string key, const std::function<Odds()>& compute) {
  if (const auto known = newer_.find(key); known != newer_.end()) return known->second;

  const auto old = older_.find(key);
  if (old == older_.end()) ++misses_;
  Odds odds = old != older_.end() ? old->second : compute();
  if (newerBytes_ >= bytes_ / 2) {
    older_ = std::exchange(newer_, {});
    newerBytes_ = 0;
  }
  newerBytes_ += 2 * sizeof(Odds) + key.capacity() + sizeof(double) * odds.cells.size();
  newer_.emplace(std::move(key), odds);
  return odds;
}

ShotListOdds oddsAfter(const Rules& rules, const ShotList& list, std::uint64_t seed,
                       OddsCache* cache, Effort effort) {
  const std::optional<OpponentGrid> grid = gridAfter(rules, list.shots);
  if (grid && findLayout(*grid).verdict != Verdict::Impossible) {
    if (std::optional<Odds> odds = oddsIfPossible(*grid, seed, cache, effort))
      return {*grid, std::move(*odds)};
  }
  if (list.shots.empty()) throw InputError(fmt::format("no fleet fits: {}", describe(rules)));

  // More answers never make more layouts fit, so bisect.
  std::size_t possible = 0;
  std::size_t impossible = list.shots.size();
  while (impossible - possible > 1) {
    const std::size_t middle = (possible + impossible) / 2;
    (isImpossible(rules, std::span(list.shots).first(middle)) ? impossible : possible) = middle;
  }
  throw InputError(fmt::format("line {}: no fleet answers '{}'{} under the rules {}",
                               list.lines[possible], toString(list.shots[possible]),
                               possible == 0 ? "" : " after the shots above it", toString(rules)));
}

}  // namespace battleship
