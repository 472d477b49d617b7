#include "battleship/strategies/expert/expert.h"

#include <algorithm>

#include "battleship/strategies/built_in.h"
#include "battleship/strategies/expert/playout.h"
#include "battleship/strategies/expert/solver.h"

namespace battleship::expert {
namespace {

constexpr Reach kReach{.rounds = 4, .endgameLayouts = 2000, .samplingWork = 5'000'000};
/// How many layouts a move plays out, summed over its candidates, and the bounds on those.
constexpr std::size_t kPlayoutWork = 8000;
constexpr std::size_t kFewestPlayouts = 4;
constexpr std::size_t kMostPlayouts = 16;

bool scoresHigher(const Candidate& left, const Candidate& right) {
  return left.score > right.score;
}

/// The solver's cost grows with the cells more than with the layouts.
std::int64_t solverWorkFor(const Rules& rules, const Endgame& endgame) {
  if (rules.cells() <= 16) return 100'000'000;
  return endgame.cells().size() <= 10 ? 20'000 : 0;
}

}  // namespace

Expert::Expert(const Rules& rules)
    : rules_(rules),
      weights_(weightsFor(rules)),
      turn_(rules, 0),
      view_(rules),
      survey_(rules, kReach),
      policy_(rules),
      fallback_(makeDensityStrategy(rules)) {}

void Expert::newGame(Random& random) {
  turn_ = odds::Symmetry(rules_, random.below(odds::Symmetry::countFor(rules_)));
  view_ = OpponentGrid(rules_);
  survey_ = Survey(rules_, kReach);
  fallback_->newGame(random);
}

GridPosition Expert::chooseShot(const OpponentGrid& grid, const Area& called, Random& random) {
  for (Shot shot : grid.shots().subspan(view_.shots().size())) {
    shot.position = turn_(shot.position);
    view_.shotResult(shot);
  }
  Area calledInView;
  for (const GridPosition cell : called) calledInView.insert(turn_(cell));
  const std::optional<GridPosition> cell = chooseInView(calledInView, random);
  return cell ? turn_.undo(*cell) : fallback_->chooseShot(grid, called, random);
}

std::optional<GridPosition> Expert::chooseInView(const Area& called, Random& random) {
  if (!survey_.update(odds::puzzleOf(view_), random)) return std::nullopt;
  const auto& candidates = policy_.rate(view_, survey_.map(), view_.unshot() - called, weights_);
  if (candidates.empty()) return std::nullopt;
  if (survey_.endgame() && called.empty()) return search(*survey_.endgame(), candidates);
  return std::min_element(candidates.begin(), candidates.end(), scoresHigher)->cell;
}

GridPosition Expert::search(Endgame& endgame, std::vector<Candidate> candidates) {
  if (candidates.size() == 1) return candidates[0].cell;
  if (const std::int64_t work = solverWorkFor(rules_, endgame); work > 0) {
    if (const std::optional<Solution> solution = solve(endgame, work)) return solution->cell;
  }

  std::stable_sort(candidates.begin(), candidates.end(), scoresHigher);
  const std::size_t playouts =
      std::clamp(kPlayoutWork / endgame.layouts().size(), kFewestPlayouts, kMostPlayouts);
  candidates.resize(std::min(candidates.size(), playouts));
  GridPosition best;
  std::int64_t fewest = 0;
  for (const Candidate& candidate : candidates) {
    const std::int64_t misses = playOut(endgame, endgame.numberOf(candidate.cell));
    if (best.isValid() && misses >= fewest) continue;
    best = candidate.cell;
    fewest = misses;
  }
  return best;
}

}  // namespace battleship::expert

namespace battleship {

std::unique_ptr<Strategy> makeExpertStrategy(const Rules& rules) {
  return std::make_unique<expert::Expert>(rules);
}

}  // namespace battleship
