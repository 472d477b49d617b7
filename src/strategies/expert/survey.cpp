#include "battleship/strategies/expert/survey.h"

#include "battleship/strategies/odds/sampling.h"
#include "battleship/strategies/odds/sweep.h"

namespace battleship::expert {

namespace {

/// Whether the ships, with the water that they keep clear, fill most of the board.
bool isCrowded(const Rules& rules) {
  const int cells = rules.fleet.cells();
  const int needed = rules.shipsMayTouch ? cells : 2 * (cells + rules.fleet.ships());
  const int room = rules.shipsMayTouch ? rules.cells() : (rules.rows + 1) * (rules.columns + 1);
  return 100 * needed > 55 * room;
}

/// A sweep seldom fits in a move's memory beyond this many layouts, as the mean field counts them.
constexpr double kLayoutsWorthSweeping = 1e10;

}  // namespace

Survey::Survey(const Rules& rules, const Reach& reach)
    : reach_(reach), isCrowded_(isCrowded(rules)), field_(rules), map_(Frame(rules)) {}

bool Survey::update(const Puzzle& puzzle, Random& random) {
  const bool hadEndgame = endgame_.has_value();
  endgame_.reset();
  if (puzzle.isRefuted) return false;

  // Layouts only ever get fewer, so an endgame stays one.
  bool hasMap = !hadEndgame && field_.estimate(puzzle, reach_.rounds, map_);
  if (hasMap) layouts_ = field_.layouts();
  if (isCrowded_ && reach_.sweepBytes > 0 && !hadEndgame && layouts_ < kLayoutsWorthSweeping) {
    if (const auto count = odds::countBySweep(puzzle, reach_.sweepBytes)) {
      if (count->layouts == "0") return false;
      hasMap = true;
      layouts_ = std::stod(count->layouts);
      map_.assign(puzzle, count->chances);
    }
  }
  if (!hasMap || layouts_ < 1.5 * static_cast<double>(reach_.endgameLayouts)) {
    endgame_ = Endgame::of(puzzle, reach_.endgameLayouts);
  }
  if (endgame_) {
    layouts_ = static_cast<double>(endgame_->layouts().size());
    map_.assign(puzzle, endgame_->chances());
    return true;
  }
  if (hasMap) return true;

  const auto estimate = estimateBySampling(odds::SpotTable(puzzle), reach_.samplingWork, random);
  if (estimate) map_.assign(puzzle, estimate->chances);
  return estimate.has_value();
}

}  // namespace battleship::expert
