#include "battleship/strategies/adaptive/explanations.h"

#include <algorithm>
#include <cmath>

namespace battleship::adaptive {
namespace {

using Values = Explanations::Values;

/// As counts of fleets, in the order of `weightsOf`.
constexpr Values kPriors{0.3, 1.0, 0.2, 0.25, 0.05, 0.03, 0.02, 0.02, 0.02, 0.02};
constexpr std::size_t kFirstWhim = 2;
constexpr double kExplanationMemory = 0.93;
/// Each game adds this share of the priors, so that no explanation is ever ruled out.
constexpr double kRenewal = 0.02;

/// A weighted mean for each explanation.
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

Explanations::Explanations(const Spots& spots, const Habits& habits)
    : spots_(spots), habits_(habits), counts_(kPriors) {
  // Each false whim costs shots against a uniform fleet, so they start out unlikely.
  // A crowded board leaves a whim little to choose, and its ships are far from independent.
  const double room = std::max(0.04, 0.4 - 1.2 * crowding(spots.rules()));
  for (std::size_t whim = kFirstWhim; whim < kCount; ++whim) counts_[whim] *= room;
  priors_ = counts_;
}

Values Explanations::weightsOf(std::size_t spot, const Company& company) const {
  const Placing placing = habits_.placing(spot, company);
  const double habit = habits_.weightOf(placing);
  const auto whim = [&](bool suits) { return suits ? habit : habit / 8; };
  const Ship& ship = placing.ship;
  return {1,
          habit,
          whim(liesAlongEdge(placing)),
          whim(contactOf(placing) == 0),
          whim(ship.direction() == Direction::Across),
          whim(ship.direction() == Direction::Down || ship.length() == 1),
          whim(rowHalfOf(placing) == 0),
          whim(rowHalfOf(placing) == 1),
          whim(columnHalfOf(placing) == 0),
          whim(columnHalfOf(placing) == 1)};
}

void Explanations::learn(const std::vector<Choice>& choices) {
  Values beliefs = counts_;
  for (const Choice& choice : choices) {
    Means means;
    for (const std::size_t option : choice.options) means.add(weightsOf(option, choice.company), 1);
    const Values chosen = weightsOf(choice.chosen, choice.company);
    for (std::size_t index = 0; index < kCount; ++index)
      beliefs[index] *= chosen[index] / means[index];
    normalise(beliefs);
  }
  for (std::size_t index = 0; index < kCount; ++index) {
    counts_[index] =
        kExplanationMemory * counts_[index] + beliefs[index] + kRenewal * priors_[index];
  }
}

SpotValues Explanations::weights(const OpponentGrid& grid, const SpotValues& odds) const {
  const Company known{grid.hits(), grid.sunkenShips()};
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

  // Bayes' rule, as if the ships were independent: a sunken ship counts with its weight, and one
  // afloat with the mean weight of the spots that are left for it.
  Values beliefs = counts_;
  for (const Ship& sunk : known.ships) {
    if (spots_.rules().fleet[sunk.length()] == 0) continue;
    Company others = known;
    others.ships.removeIf([&](const Ship& ship) { return ship == sunk; });
    const Values found = weightsOf(spots_.indexOf(sunk), others);
    for (std::size_t index = 0; index < kCount; ++index)
      beliefs[index] *= found[index] / before[sunk.length()][index];
    normalise(beliefs);
  }
  for (const int length : spots_.lengths()) {
    const auto afloat = static_cast<int>(std::lround(now[length].total));
    for (std::size_t index = 0; index < kCount; ++index) {
      beliefs[index] *= power(now[length][index] / before[length][index], afloat);
    }
    normalise(beliefs);
  }

  SpotValues mixed(spots_.size());
  for (const int length : spots_.lengths()) {
    const auto [begin, end] = spots_.ofLength(length);
    for (std::size_t index = 0; index < kCount; ++index) {
      const double scale = beliefs[index] / now[length][index];
      for (std::size_t spot = begin; spot < end; ++spot)
        mixed[spot] += scale * weights[spot][index];
    }
  }
  return mixed;
}

}  // namespace battleship::adaptive
