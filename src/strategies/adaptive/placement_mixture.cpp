#include "battleship/strategies/adaptive/placement_mixture.h"

#include <algorithm>
#include <cmath>

namespace battleship::adaptive {
namespace {

using Values = PlacementMixture::Values;

/// The prior weights are pseudo-counts of fleets, in the order of `weightsOf`.
constexpr Values kPriors{0.3, 1.0, 0.2, 0.25, 0.05, 0.03, 0.02, 0.02, 0.02, 0.02};
constexpr std::size_t kFirstPerGameBias = 2;
constexpr double kMixtureDecay = 0.93;
/// Each game adds this share of the priors, so that no component is ever ruled out.
constexpr double kPriorShare = 0.02;

/// Holds a weighted mean for each component.
struct Means {
  void add(const Values& values, double weight) {
    for (std::size_t index = 0; index < sums.size(); ++index) sums[index] += weight * values[index];
    total += weight;
  }
  [[nodiscard]] double operator[](std::size_t index) const {
    return total > 0 ? sums[index] / total : 1;
  }

  Values sums{};
  double total = 0;
};

}  // namespace

PlacementMixture::PlacementMixture(const Spots& spots, const Habits& habits)
    : spots_(spots), habits_(habits), counts_(kPriors) {
  // Assuming a bias that is not there costs shots, so the per-game biases start out unlikely. They
  // start lower still on a crowded board, where a player has little choice and the ships are far
  // from independent.
  const double room = std::max(0.04, 0.4 - 1.2 * crowding(spots.rules()));
  for (std::size_t index = kFirstPerGameBias; index < kCount; ++index) counts_[index] *= room;
  priors_ = counts_;
}

Values PlacementMixture::weightsOf(std::size_t spot, const KnownShips& others) const {
  const Placement placement = habits_.placement(spot, others);
  const double habit = habits_.weightOf(placement);
  const auto perGameBias = [&](bool suits) { return suits ? habit : habit / 8; };
  const Ship& ship = placement.ship;
  return {1,
          habit,
          perGameBias(liesAlongEdge(placement)),
          perGameBias(contactOf(placement) == 0),
          perGameBias(ship.direction() == Direction::Across),
          perGameBias(ship.direction() == Direction::Down || ship.length() == 1),
          perGameBias(rowHalfOf(placement) == 0),
          perGameBias(rowHalfOf(placement) == 1),
          perGameBias(columnHalfOf(placement) == 0),
          perGameBias(columnHalfOf(placement) == 1)};
}

void PlacementMixture::learn(const std::vector<Choice>& choices) {
  Values posterior = counts_;
  for (const Choice& choice : choices) {
    Means means;
    for (const std::size_t option : choice.options) means.add(weightsOf(option, choice.others), 1);
    const Values chosen = weightsOf(choice.chosen, choice.others);
    for (std::size_t index = 0; index < kCount; ++index)
      posterior[index] *= chosen[index] / means[index];
    normalise(posterior);
  }
  for (std::size_t index = 0; index < kCount; ++index) {
    counts_[index] =
        kMixtureDecay * counts_[index] + posterior[index] + kPriorShare * priors_[index];
  }
}

SpotValues PlacementMixture::weights(const OpponentGrid& grid, const SpotValues& odds) const {
  const KnownShips known{grid.hits(), grid.sunkenShips()};
  std::vector<Values> weights(spots_.size());
  PerLength<Means> before;
  PerLength<Means> now;
  for (std::size_t spot = 0; spot < spots_.size(); ++spot) {
    weights[spot] = weightsOf(spot, known);
    if (!expert::liesOverAny(spots_[spot], grid.wrecks())) {
      before[spots_[spot].length()].add(weights[spot], habits_.uniformOdds()[spot]);
    }
    now[spots_[spot].length()].add(weights[spot], odds[spot]);
  }

  // This is Bayes' rule, with the ships taken as independent. A sunken ship's likelihood is the
  // weight of its spot, and that of a ship afloat is the mean weight of the spots left for it.
  Values posterior = counts_;
  for (const Ship& sunk : known.ships) {
    if (spots_.rules().fleet[sunk.length()] == 0) continue;
    KnownShips others = known;
    others.ships.removeIf([&](const Ship& ship) { return ship == sunk; });
    const Values found = weightsOf(spots_.indexOf(sunk), others);
    for (std::size_t index = 0; index < kCount; ++index)
      posterior[index] *= found[index] / before[sunk.length()][index];
    normalise(posterior);
  }
  for (const int length : spots_.lengths()) {
    const auto afloat = static_cast<int>(std::lround(now[length].total));
    for (std::size_t index = 0; index < kCount; ++index) {
      posterior[index] *= power(now[length][index] / before[length][index], afloat);
    }
    normalise(posterior);
  }

  SpotValues mixed(spots_.size());
  for (const int length : spots_.lengths()) {
    const auto [begin, end] = spots_.ofLength(length);
    for (std::size_t index = 0; index < kCount; ++index) {
      const double scale = posterior[index] / now[length][index];
      for (std::size_t spot = begin; spot < end; ++spot)
        mixed[spot] += scale * weights[spot][index];
    }
  }
  return mixed;
}

}  // namespace battleship::adaptive
