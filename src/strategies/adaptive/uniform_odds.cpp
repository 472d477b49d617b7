#include "battleship/strategies/adaptive/uniform_odds.h"

#include "battleship/core/random.h"
#include "battleship/strategies/expert/estimator.h"

namespace battleship::adaptive {

SpotValues uniformOdds(const Spots& spots, const Fleet& known) {
  const Rules& rules = spots.rules();
  odds::Puzzle puzzle{rules, missingShips(rules, known), {}, {}};
  const Area room = spots.roomFor({}, known);
  std::vector<std::size_t> free;
  for (const int length : spots.lengths()) {
    if (puzzle.ships[length] == 0) continue;
    for (const std::size_t spot : spots.within(room, length)) {
      free.push_back(spot);
      puzzle.spots.push_back(spots[spot]);
    }
  }
  if (free.empty()) return SpotValues(spots.size());

  expert::Estimator estimator(
      rules, {.rounds = known.empty() ? 12 : 6, .endgameLayouts = 200, .samplingWork = 500'000});
  Random random(0);
  SpotValues odds = estimator.update(puzzle, random) ? spots.chancesIn(estimator.map(), {rules, 0})
                                                     : SpotValues(spots.size());
  // An estimate may leave out a spot that a fleet then takes.
  for (const std::size_t spot : free) odds[spot] += 1e-6;
  return odds;
}

}  // namespace battleship::adaptive
