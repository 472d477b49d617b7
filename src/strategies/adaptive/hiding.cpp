#include "battleship/strategies/adaptive/hiding.h"

#include <algorithm>
#include <array>
#include <utility>

namespace battleship::adaptive {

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

// On a roomy board packing gains little, and would only make a cluster.
Hiding::Hiding(const Spots& spots, SpotValues weights, double packing)
    : spots_(spots),
      weights_(std::move(weights)),
      perCellShown_(spots.rules().touch == Touch::Yes
                        ? 1
                        : 1 / (1 + 16 * packing * power(crowding(spots.rules()), 2))) {}

double Hiding::weightOf(std::size_t spot, const Area& room) const {
  if (perCellShown_ == 1) return weights_[spot];
  int shown = 0;
  odds::forEachCellKeptClear(spots_.rules(), spots_[spot],
                             [&](GridPosition cell) { shown += room.contains(cell) ? 1 : 0; });
  return weights_[spot] * power(perCellShown_, shown);
}

Fleet Hiding::redrawn(Fleet fleet, Random& random) const {
  constexpr int kSweeps = 30;
  std::vector<double> sums;
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    for (Ship& ship : fleet) {
      const Area room = spots_.roomFor(ship, fleet);
      const std::vector<std::size_t> options = spots_.within(room, ship.length());
      sums.clear();
      double sum = 0;
      for (const std::size_t spot : options) sums.push_back(sum += weightOf(spot, room));
      const auto chosen = std::lower_bound(sums.begin(), sums.end(), random.unit() * sum);
      ship = spots_[options[static_cast<std::size_t>(chosen - sums.begin())]];
    }
  }
  return fleet;
}

double Hiding::ratio(const Fleet& one, const Fleet& other) const {
  // The ships take turns, which keeps the product in range.
  double ratio = 1;
  std::array rooms{spots_.rules().board(), spots_.rules().board()};
  const auto weightOfNext = [&](const Ship& ship, Area& room) {
    const double weight = weightOf(spots_.indexOf(ship), room);
    room -= spots_.rules().keptClearBy(ship);
    return weight;
  };
  for (std::size_t ship = 0; ship < one.size(); ++ship)
    ratio *= weightOfNext(one[ship], rooms[0]) / weightOfNext(other[ship], rooms[1]);
  return ratio;
}

}  // namespace battleship::adaptive
