#include "battleship/strategies/odds/spot_symmetries.h"

#include "battleship/strategies/odds/symmetry.h"

namespace battleship::odds {

SpotSymmetries symmetriesOf(const Puzzle& puzzle) {
  const std::size_t none = puzzle.spots.size();
  std::vector indexes(spotKeyCount(puzzle.rules), none);
  for (std::size_t spot = 0; spot < none; ++spot) {
    indexes[spotKey(puzzle.rules, puzzle.spots[spot])] = spot;
  }
  SpotSymmetries symmetries;
  for (int number = 1; number < Symmetry::countFor(puzzle.rules); ++number) {
    const Symmetry symmetry(puzzle.rules, number);
    Area hits;
    for (const GridPosition hit : puzzle.hits) hits.insert(symmetry(hit));
    if (hits != puzzle.hits) continue;
    std::vector<std::size_t> images;
    for (const Ship& ship : puzzle.spots) {
      const std::size_t image = indexes[spotKey(puzzle.rules, symmetry(ship))];
      if (image == none) break;
      images.push_back(image);
    }
    if (images.size() == puzzle.spots.size()) symmetries.push_back(std::move(images));
  }
  return symmetries;
}

SpotChances averagedOver(const SpotSymmetries& symmetries, const SpotChances& chances) {
  SpotChances average = chances;
  for (std::size_t spot = 0; spot < average.size(); ++spot) {
    for (const auto& images : symmetries) average[spot] += chances[images[spot]];
    average[spot] /= static_cast<double>(symmetries.size() + 1);
  }
  return average;
}

}  // namespace battleship::odds
