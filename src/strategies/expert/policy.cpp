#include "battleship/strategies/expert/policy.h"

#include "battleship/strategies/fast_path.h"

namespace battleship::expert {
namespace {

/// A cell is a candidate if its chance is at least this share of the best.
constexpr float kLeastShare = 0.35F;
constexpr float kSureHit = 0.99F;

Gates gatesOf(const OpponentGrid& grid, const Features& features) {
  const ShipCounts& fleet = grid.rules().fleet;
  const float shortest = features.unhitShips(fleet.lengths().back());
  const float progress =
      static_cast<float>(grid.hits().count()) / static_cast<float>(fleet.cells());
  return {1, 2 * progress - 1, (shortest > 1 ? 1 / shortest : shortest) - 0.5F};
}

// Each table is written by bench/tune_expert/regenerate.
constexpr Weights kClassic{{
#include "battleship/strategies/expert/weights/classic.inc"
}};
constexpr Weights kOpen{{
#include "battleship/strategies/expert/weights/open.inc"
}};
constexpr Weights kGerman{{
#include "battleship/strategies/expert/weights/german.inc"
}};
constexpr Weights kRussian{{
#include "battleship/strategies/expert/weights/russian.inc"
}};

}  // namespace

Policy::Policy(const Rules& rules) : shape_(rules), features_(rules), scores_(shape_) {}

const std::vector<Candidate>& Policy::rate(const OpponentGrid& grid, const ShipMap& map,
                                           const Area& choices, const Weights& weights) {
  features_.measure(map, grid.hits());
  gates_ = gatesOf(grid, features_);
  onFastPath([&] {
    scores_.clear();
    const std::size_t first = features_.isChasing() ? kGateCount : 0;
    for (std::size_t feature = 0; feature < kFeatureCount; ++feature) {
      float weight = 0;
      for (std::size_t gate = 0; gate < kGateCount; ++gate) {
        weight += gates_[gate] * weights[feature][first + gate] / 1000;
      }
      const Plane& values = features_[feature];
      scores_.add([&](auto at) { return weight * values[at]; });
    }
  });

  candidates_.clear();
  float best = 0;
  for (const GridPosition cell : choices) {
    best = atLeast(features_.chance()[shape_.index(cell)], best);
  }
  if (best == 0) return candidates_;
  for (const GridPosition cell : choices) {
    const int at = shape_.index(cell);
    const float chance = features_.chance()[at];
    if (chance == best && best >= kSureHit) return candidates_ = {{cell, scores_[at]}};
    if (chance >= kLeastShare * best) candidates_.push_back({cell, scores_[at]});
  }
  return candidates_;
}

const Weights& weightsFor(const Rules& rules) {
  if (rules.touch != Touch::Yes) return rules.fleet[1] > 0 ? kRussian : kGerman;
  return rules.fleet.ships() <= 7 ? kClassic : kOpen;
}

}  // namespace battleship::expert
