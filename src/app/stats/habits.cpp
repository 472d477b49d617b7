#include "battleship/app/stats/habits.h"

#include <algorithm>
#include <iterator>
#include <vector>

#include "battleship/analysis/review.h"

namespace battleship::app {
namespace {

Habit habitOf(const OpponentGrid& grid, GridPosition cell, const Rating& rating) {
  if (!grid.unknown().contains(cell) || (rating.chance == 0 && rating.odds.exact))
    return Habit::KnownWater;
  if (grid.openHits().isBeside(cell)) return Habit::Finishing;
  if (grid.openHits().isBeside(rating.best)) return Habit::LeavingAHit;
  if (grid.misses().isBeside(cell)) return Habit::BesideAMiss;
  return isOnEdge(cell, grid.rules()) ? Habit::AlongTheEdge : Habit::OpenWater;
}

}  // namespace

ShotCosts costsOf(const Rules& rules, std::span<const Move> moves, Side side, int threads,
                  const std::function<void(std::size_t)>& progress) {
  std::vector<Move> own;
  std::copy_if(moves.begin(), moves.end(), std::back_inserter(own),
               [&](const Move& move) { return move.by == side; });
  const Review review = reviewMatch(rules, own, threads, progress);
  ShotCosts costs{review.sides[side].aim()};
  const double usualBest = review.sides[side].bestHits / std::max(1, review.sides[side].shots);
  for (std::size_t index = 0; index < own.size(); ++index) {
    const auto& rating = review.ratings[index];
    if (!rating || rating->bestChance <= 0) continue;
    const OpponentGrid grid =
        gridAfter(rules, std::span(own).first(index - own[index].placeInSalvo), side);
    const Habit habit = habitOf(grid, own[index].shot.position, *rating);
    // The largest of many estimates is too large, and nobody is blamed for that.
    const double hitsLost = std::max(0.0, rating->loss() - 2 * rating->odds.error);
    const double wasted =
        habit == Habit::KnownWater ? 1 : hitsLost / std::max(rating->bestChance, usualBest);
    costs.wasted[static_cast<std::size_t>(habit)] += wasted;
  }
  return costs;
}

}  // namespace battleship::app
