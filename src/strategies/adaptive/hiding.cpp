#include "battleship/strategies/adaptive/hiding.h"

#include <algorithm>

namespace battleship::adaptive {
namespace {

constexpr int kSweeps = 30;

/// Where ships may not touch, a sinking reveals the water around the ship. So the draw favours
/// spots that share that water with other ships, which leaves more cells to search. It does so less
/// on a roomy board, where this gains little and would only make a cluster.
Ship drawShip(const Spots& spots, const Area& room, int length, const SpotValues& weights,
              Random& random) {
  const Rules& rules = spots.rules();
  const double perCellShown = 1 / (1 + 16 * power(crowding(rules), 2));
  const std::vector<std::size_t> options = spots.within(room, length);
  std::vector<double> sums;
  sums.reserve(options.size());
  double sum = 0;
  for (const std::size_t spot : options) {
    const int shown =
        rules.touch == Touch::Yes ? 0 : (room & rules.keptClearBy(spots[spot])).count();
    sums.push_back(sum += weights[spot] * power(perCellShown, shown));
  }
  const auto chosen = std::lower_bound(sums.begin(), sums.end(), random.unit() * sum);
  return spots[options[static_cast<std::size_t>(chosen - sums.begin())]];
}

}  // namespace

SpotValues hidingWeights(const Spots& spots, const SearchModel& searches, int exponent) {
  SpotValues weights = searches.speeds();
  for (double& weight : weights) weight = power(1 / weight, exponent);
  for (const int length : spots.lengths()) {
    const auto [begin, end] = spots.ofLength(length);
    std::span ofLength(weights.data() + begin, end - begin);
    normalise(ofLength);
  }
  return weights;
}

Fleet redrawn(const Spots& spots, Fleet fleet, const SpotValues& weights, Random& random) {
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    for (Ship& ship : fleet)
      ship = drawShip(spots, spots.roomFor(ship, fleet), ship.length(), weights, random);
  }
  return fleet;
}

}  // namespace battleship::adaptive
