#include "battleship/strategies/adaptive/search_model.h"

#include <algorithm>

#include "battleship/core/opponent_grid.h"
#include "battleship/strategies/odds/symmetry.h"

namespace battleship::adaptive {
namespace {

/// These pseudo-counts, in expected finds, shrink a spot's speed towards that of its mirror images,
/// and theirs towards 1.
constexpr double kMirrorPseudoCount = 6;
constexpr double kUniformPseudoCount = 2;

/// The shot at which a cell stopped being unknown, and whether that was a hunting shot at it.
struct Closing {
  std::size_t shot;
  bool byHunting;
};

}  // namespace

Search::Search(const Spots& spots, std::span<const Shot> shots)
    : found(spots.size()), expected(spots.size()) {
  const Rules& rules = spots.rules();
  std::vector<Closing> closings(static_cast<std::size_t>(rules.cells()), {shots.size(), false});
  // This holds, for each shot, the chance so far that a random hunter has fired at a given cell.
  std::vector<double> exposure;
  // The hunt for a length ends with its last ship, and what follows says nothing of its spots.
  PerLength<std::size_t> lastShot;
  OpponentGrid grid(rules);
  for (const Shot& shot : shots) {
    if (!rules.contains(shot.position) || grid.isShot(shot.position)) continue;
    const Area unknown = grid.unknown();
    const bool isHunting =
        unknown.contains(shot.position) && !grid.openHits().isBeside(shot.position);
    for (const int length : spots.lengths()) {
      if (grid.mayBeAfloat()[length] > 0) lastShot[length] = exposure.size();
    }
    grid.shotResult(shot);
    for (const GridPosition cell : unknown - grid.unknown()) {
      closings[rules.indexOf(cell)] = {exposure.size(), isHunting && cell == shot.position};
    }
    exposure.push_back((exposure.empty() ? 0 : exposure.back()) +
                       (isHunting ? 1.0 / unknown.count() : 0));
  }
  if (exposure.empty()) return;

  for (std::size_t spot = 0; spot < spots.size(); ++spot) {
    const Ship& ship = spots[spot];
    std::size_t end = lastShot[ship.length()];
    const auto closingAt = [&](int step) { return closings[rules.indexOf(ship.cell(step))]; };
    for (int step = 0; step < ship.length(); ++step) end = std::min(end, closingAt(step).shot);
    for (int step = 0; step < ship.length(); ++step) {
      if (closingAt(step).shot == end && closingAt(step).byHunting) found[spot] = 1;
    }
    expected[spot] = ship.length() * exposure[end];
  }
}

void SearchModel::learn(const Search& search, double weight) {
  for (double& found : found_) found *= decay_;
  for (double& expected : expected_) expected *= decay_;
  add(search, weight);
}

void SearchModel::add(const Search& search, double weight) {
  for (std::size_t spot = 0; spot < spots_.size(); ++spot) {
    found_[spot] += weight * search.found[spot];
    expected_[spot] += weight * search.expected[spot];
  }
}

SpotValues SearchModel::speeds() const {
  SpotValues speeds(spots_.size());
  for (std::size_t spot = 0; spot < spots_.size(); ++spot) {
    double found = kUniformPseudoCount;
    double expected = kUniformPseudoCount;
    for (int number = 0; number < odds::Symmetry::countFor(spots_.rules()); ++number) {
      const std::size_t image =
          spots_.indexOf(odds::Symmetry(spots_.rules(), number)(spots_[spot]));
      found += found_[image];
      expected += expected_[image];
    }
    speeds[spot] = (found_[spot] + kMirrorPseudoCount * found / expected) /
                   (expected_[spot] + kMirrorPseudoCount);
  }
  return speeds;
}

}  // namespace battleship::adaptive
