#include "battleship/analysis/habits.h"

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <vector>

#include "battleship/analysis/review.h"
#include "battleship/core/errors.h"
#include "kit/data/json.h"

namespace battleship {
namespace {

/// The places in `kHabits`.
enum class Habit : std::uint8_t {
  KnownWater,
  LeavingAHit,
  Finishing,
  BesideAMiss,
  AlongTheEdge,
  OpenWater
};

Habit habitOf(const OpponentGrid& grid, GridPosition cell, const Rating& rating) {
  if (!grid.unknown().contains(cell) || (rating.chance == 0 && rating.odds.exact))
    return Habit::KnownWater;
  if (grid.openHits().isBeside(cell)) return Habit::Finishing;
  if (grid.openHits().isBeside(rating.best)) return Habit::LeavingAHit;
  if (grid.misses().isBeside(cell)) return Habit::BesideAMiss;
  return isOnEdge(cell, grid.rules()) ? Habit::AlongTheEdge : Habit::OpenWater;
}

}  // namespace

ShotCosts costsOf(const MatchRecord& record, Side side, const kit::ParallelFor& loop) {
  const Rules& rules = record.header().rules;
  std::vector<Move> own = movesOf(record);
  std::erase_if(own, [&](const Move& move) { return move.by != side; });
  const Review review = reviewMatch(rules, own, loop);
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

std::string toString(const ShotCosts& costs) {
  return kit::compact(kit::Json::array({costs.aim, costs.wasted}));
}

std::optional<ShotCosts> parseShotCosts(std::string_view text) try {
  const kit::Json json = kit::parseJson(text);
  return ShotCosts{json.at(0), json.at(1)};
} catch (const kit::Json::exception&) {
  return std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace battleship
