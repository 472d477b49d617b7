#include "self_play.h"

#include <algorithm>

#include "battleship/core/own_grid.h"
#include "battleship/strategies/expert/endgame.h"

namespace battleship::tuning {
namespace {

using namespace expert;

constexpr EstimatorLimits kLimits{.rounds = 3, .endgameLayouts = 1000, .samplingWork = 1'000'000};

/// The figures of a position that the critic and the model of luck are built from.
struct Summary {
  PerLength<float> ships;
  /// About how many shots a sweep for each length would take, in twenties.
  PerLength<float> sweep;
  float longestSweep = 0;
  float unhit = 0;
  float room = 0;

  explicit Summary(const Features& features) {
    for (int length = 1; length <= kFeatureLengths; ++length) {
      ships[length] = features.unhitShips(length);
      sweep[length] = ships[length] / (features.unhitChance(length).largest() + 1e-3F) / 20;
      longestSweep = std::max(longestSweep, sweep[length]);
      unhit += ships[length];
    }
    room = features[kAroundOpen].sum() / 100;
  }
};

Vector stateOf(const Features& features, const Summary& summary, double layouts) {
  const auto doubt = static_cast<float>(std::log(layouts + 1) / 10);
  const float best = features.chance().largest();
  const float chasing = features.isChasing() ? 1 : 0;
  const float cover =
      static_cast<float>(features.coverSize()) / 30 * std::min(1.F, summary.ships[2]);
  const float few = 1 / (1 + summary.unhit);
  Vector state{1,
               doubt,
               doubt * doubt,
               doubt * few,
               few,
               best,
               best * chasing,
               chasing,
               cover,
               cover * few,
               cover / (1 + summary.ships[2]),
               summary.longestSweep,
               summary.longestSweep * few,
               summary.room,
               summary.room * few,
               summary.room * doubt};
  for (int length = 1; length <= kFeatureLengths; ++length) {
    const float ships = summary.ships[length];
    const float sweep = summary.sweep[length];
    state.insert(state.end(), {ships, sweep, sweep * ships / (1 + ships), sweep * ships * few});
  }
  const auto overOpenCells = [&](const Plane& plane) {
    Plane product = plane;
    product.fill([&](auto at) { return plane[at] * features.open()[at]; });
    return product.sum() / 20;
  };
  for (const float cells :
       {features.open().sum() / 100, features.chance().sum() / 20,
        overOpenCells(features[kBesideUnhit]), overOpenCells(features[kBesideOneCell]),
        overOpenCells(features[kBesideWounded])}) {
    for (const float factor : {1.F, few, doubt, 1 / (1 + summary.ships[1]), summary.room}) {
      state.push_back(cells * factor);
    }
  }
  return state;
}

std::array<float, 6> surroundingsOf(const Features& features, int at) {
  float longer = 0.01F;
  for (std::size_t length = 1; length < kFeatureLengths; ++length) {
    longer += features[kUnhit + length][at];
  }
  return {features[kAroundOpen][at],    features[kAroundOpen + 1][at],
          features[kBesideUnhit][at],   features[kBesideOneCell][at],
          features[kBesideWounded][at], features[kReveal + 1][at] / longer};
}

/// What was expected of the last shot, kept until the next position shows what came of it.
struct Forecast {
  Summary before;
  PerLength<float> finds;
  float chance;
  float sinking;
  bool isChasing;
  Shot shot;
  /// What lies around the cell, which decides how much water a sinking there shows.
  std::array<float, 6> surroundings;

  [[nodiscard]] Vector luck(const Summary& after) const {
    const float few = 1 / (1 + before.unhit);
    const float sweep = before.longestSweep;
    const float odds = std::log((chance + 0.01F) / (1.01F - chance));
    const float hit = (shot.isHit() ? 1.F : 0.F) - chance;
    const float sunk = (shot.isSinking() ? 1.F : 0.F) - sinking;
    const float chase = isChasing ? hit : 0;
    Vector luck{hit,
                hit * odds,
                hit * odds * few,
                hit * odds * sweep,
                chase,
                chase * odds,
                chase * few,
                chase * sweep,
                sunk,
                sunk * sweep,
                sunk * few,
                sunk * std::log((sinking + 0.01F) / (chance - sinking + 0.02F))};
    for (int length = 1; length <= kFeatureLengths; ++length) {
      const float found = before.ships[length] - after.ships[length] - finds[length];
      const float own = before.sweep[length];
      const float alone = own / std::max(1.F, before.ships[length]);
      for (const float factor : {1.F, own, own * few, alone, sweep, sweep * few, before.room,
                                 own == sweep ? alone : 0}) {
        luck.push_back(found * factor);
      }
      for (const float factor : surroundings) luck.push_back(found * factor);
    }
    for (const float factor : surroundings) luck.insert(luck.end(), {hit * factor, sunk * factor});
    return luck;
  }
};

float expectedMisses(Endgame& endgame) {
  const std::size_t first = likeliestCell(countHits(endgame.layouts(), 0));
  return static_cast<float>(playOut(endgame, first)) / static_cast<float>(endgame.layouts().size());
}

}  // namespace

std::vector<Step> SelfPlay::play(const Fleet& fleet, const Weights& weights, float temperature,
                                 Random& random) {
  OwnGrid target(rules_, fleet);
  OpponentGrid grid(rules_);
  Estimator estimator(rules_, kLimits);
  std::optional<Forecast> forecast;
  std::vector<Step> steps;
  while (grid.shipsAfloat() > 0 && estimator.update(odds::puzzleOf(grid), random)) {
    const auto& candidates = policy_.rate(grid, estimator.map(), grid.unshot(), weights);
    if (candidates.empty()) break;
    const Features& features = policy_.features();
    const Summary summary(features);
    if (forecast) steps.back().luck = forecast->luck(summary);

    Step& step = steps.emplace_back();
    step.state = stateOf(features, summary, estimator.layouts());
    step.luck.resize(kLuckSize);
    if (estimator.endgame()) {
      step.misses = expectedMisses(*estimator.endgame());
      break;
    }
    step.isChasing = features.isChasing();
    const Shot shot = target.takeBlow(choose(candidates, temperature, random, step));
    step.misses = shot.isHit() ? 0 : 1;
    grid.shotResult(shot);

    const int at = shape_.index(shot.position);
    const float chance = std::min(1.F, features.chance()[at]);
    forecast = {summary,
                {},
                chance,
                std::min(chance, features[kSinking][at]),
                step.isChasing,
                shot,
                surroundingsOf(features, at)};
    for (int length = 1; length <= kFeatureLengths; ++length) {
      forecast->finds[length] = features.unhitChance(length)[at];
    }
  }
  return steps;
}

GridPosition SelfPlay::choose(const std::vector<Candidate>& candidates, float temperature,
                              Random& random, Step& step) const {
  float best = candidates[0].score;
  for (const Candidate& candidate : candidates) best = std::max(best, candidate.score);
  std::vector<std::pair<Candidate, float>> likely;
  float total = 0;
  for (const Candidate& candidate : candidates) {
    const float logOdds = (candidate.score - best) / temperature;
    if (logOdds > -6) total += likely.emplace_back(candidate, std::exp(logOdds)).second;
  }
  if (likely.size() == 1) return likely[0].first.cell;

  auto left = static_cast<float>(random.unit()) * total;
  auto chosen = likely.begin();
  while ((left -= chosen->second) > 0 && chosen + 1 != likely.end()) ++chosen;

  std::array<float, kFeatureCount> difference{};
  for (const auto& [candidate, weight] : likely) {
    const float share = (candidate.cell == chosen->first.cell ? 1.F : 0.F) - weight / total;
    const int at = shape_.index(candidate.cell);
    step.score += share * candidate.score;
    for (std::size_t feature = 0; feature < kFeatureCount; ++feature) {
      difference[feature] += share * policy_.features()[feature][at];
    }
  }
  step.choice.reserve(kChoiceSize);
  for (const float value : difference) {
    for (const float gate : policy_.gates()) step.choice.push_back(value * gate);
  }
  return chosen->first.cell;
}

}  // namespace battleship::tuning
