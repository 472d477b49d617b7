#include "battleship/strategies/expert/estimator.h"

#include "battleship/strategies/odds/methods.h"

namespace battleship::expert {

Estimator::Estimator(const Rules& rules, const EstimatorLimits& limits)
    : limits_(limits), field_(rules, limits.coverWork), map_(PlaneShape(rules)) {}

bool Estimator::update(const Puzzle& puzzle, Random& random) {
  const bool hadEndgame = endgame_.has_value();
  endgame_.reset();
  if (puzzle.isRefuted) return false;

  // Layouts only ever get fewer, so an endgame stays one.
  const bool hasMap = !hadEndgame && field_.estimate(puzzle, limits_.rounds, map_);
  if (hasMap) layouts_ = field_.layouts();
  if (!hasMap || layouts_ < 1.5 * static_cast<double>(limits_.endgameLayouts)) {
    endgame_ = Endgame::of(puzzle, limits_.endgameLayouts);
  }
  if (endgame_) {
    layouts_ = static_cast<double>(endgame_->layouts().size());
    map_.assign(puzzle, endgame_->chances());
    return true;
  }
  if (hasMap) return true;

  const auto estimate = estimateBySampling(odds::SpotTable(puzzle), limits_.samplingWork, random);
  if (estimate) map_.assign(puzzle, estimate->chances);
  return estimate.has_value();
}

}  // namespace battleship::expert
