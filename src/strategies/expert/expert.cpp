#include "battleship/strategies/expert/expert.h"

#include <algorithm>

#include "battleship/core/interrupt.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/expert/endgame.h"

namespace battleship::expert {
namespace {

bool scoresHigher(const Candidate& left, const Candidate& right) {
  return left.score > right.score;
}

/// Whole games on a board this small are worth solving, if they have this few layouts.
constexpr int kTinyBoard = 16;
constexpr std::size_t kTinyBoardLayouts = 300;
constexpr std::int64_t kTinyBoardWork = 42'000'000;
constexpr std::size_t kMaxRemembered = 20'000;
constexpr std::int64_t kSolverWork = 20'000;

/// Within a salvo, spreads the hunt by taking the cells already called to hide no unhit ship.
Puzzle avoiding(Puzzle puzzle, const Area& called) {
  std::erase_if(puzzle.spots, [&](const Ship& ship) {
    return liesOverAny(ship, called) && !liesOverAny(ship, puzzle.hits);
  });
  return puzzle;
}

/// With no trust, the policy fires at the likeliest cell.
Weights trusted(Weights weights, float trust) {
  for (std::size_t feature = kChance + 1; feature < weights.size(); ++feature) {
    for (float& weight : weights[feature]) weight *= trust;
  }
  return weights;
}

}  // namespace

Expert::Expert(const Rules& rules, const Weights& weights, const SearchLimits& limits,
               Correction correction)
    : rules_(rules),
      weights_(weights),
      limits_(limits),
      correction_(std::move(correction)),
      symmetry_(rules, 0),
      view_(rules),
      estimator_(rules, limits_.estimator),
      policy_(rules),
      fallback_(makeDensityStrategy(rules)) {}

void Expert::newGame(Random& random) {
  const int symmetries = rules_.cells() <= kTinyBoard ? 1 : odds::Symmetry::countFor(rules_);
  symmetry_ = odds::Symmetry(rules_, random.below(symmetries));
  view_ = OpponentGrid(rules_);
  estimator_ = Estimator(rules_, limits_.estimator);
  fallback_->newGame(random);
}

GridPosition Expert::chooseShot(const OpponentGrid& grid, const Area& called, Random& random) {
  InterruptScope::poll();
  for (Shot shot : grid.shots().subspan(view_.shots().size())) {
    shot.position = symmetry_(shot.position);
    view_.shotResult(shot);
  }
  Area calledInView;
  for (const GridPosition cell : called) calledInView.insert(symmetry_(cell));
  const std::optional<GridPosition> cell = chooseInView(calledInView, random);
  return cell ? symmetry_.undo(*cell) : fallback_->chooseShot(grid, called, random);
}

std::optional<GridPosition> Expert::chooseInView(const Area& called, Random& random) {
  const Puzzle puzzle = odds::puzzleOf(view_);
  const bool isFirstCall = called.empty();
  if ((isFirstCall || !estimator_.update(avoiding(puzzle, called), random)) &&
      !estimator_.update(puzzle, random)) {
    return std::nullopt;
  }
  std::optional<ShipMap> corrected;
  float trust = 1;
  if (correction_) {
    trust = correction_(corrected.emplace(estimator_.map()), symmetry_,
                        estimator_.endgame().has_value());
  }
  const bool maySearch = isFirstCall && trust == 1 && limits_.playoutWork > 0;
  Endgame* const endgame = maySearch && estimator_.endgame() ? &*estimator_.endgame() : nullptr;
  if (endgame != nullptr) {
    if (const std::optional<GridPosition> cell = solvedShot(*endgame)) return cell;
  }
  const auto& candidates = policy_.rate(view_, corrected ? *corrected : estimator_.map(),
                                        view_.unshot() - called, trusted(weights_, trust));
  if (candidates.empty()) return std::nullopt;
  if (endgame != nullptr && candidates.size() > 1) return bestPlayedOut(*endgame, candidates);
  return std::min_element(candidates.begin(), candidates.end(), scoresHigher)->cell;
}

std::optional<GridPosition> Expert::solvedShot(Endgame& endgame) {
  const auto solveWith = [&](std::int64_t work) {
    const Area firstShots = view_.shots().empty() ? odds::distinctCells(rules_) : rules_.board();
    const std::optional<Solution> solution = solve(endgame, work, firstShots);
    return solution ? std::optional(solution->cell) : std::nullopt;
  };
  if (rules_.cells() > kTinyBoard) {
    return endgame.cells().size() <= limits_.solvedCells ? solveWith(kSolverWork) : std::nullopt;
  }
  if (endgame.layouts().size() > kTinyBoardLayouts) return std::nullopt;

  std::string history;
  for (const Shot& shot : view_.shots()) history += toString(shot);
  if (const auto known = solved_.find(history); known != solved_.end()) return known->second;
  const std::optional<GridPosition> cell = solveWith(kTinyBoardWork);
  if (solved_.size() < kMaxRemembered) solved_.emplace(history, cell);
  return cell;
}

GridPosition Expert::bestPlayedOut(Endgame& endgame, std::vector<Candidate> candidates) const {
  std::stable_sort(candidates.begin(), candidates.end(), scoresHigher);
  const std::size_t playouts = std::clamp(limits_.playoutWork / endgame.layouts().size(),
                                          limits_.fewestPlayouts, limits_.mostPlayouts);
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

SearchLimits limitsFor(const Rules& rules) {
  SearchLimits limits;
  // A longer search pays where it can plan for the water around one-cell ships, and hardly
  // elsewhere.
  if (rules.touch != Touch::Yes && rules.fleet[1] > 0) {
    limits.estimator.endgameLayouts = 10'000;
    limits.playoutWork = 30'000;
  }
  return limits;
}

}  // namespace battleship::expert

namespace battleship {

std::unique_ptr<Strategy> makeExpertStrategy(const Rules& rules) {
  return std::make_unique<expert::Expert>(rules, expert::weightsFor(rules),
                                          expert::limitsFor(rules));
}

}  // namespace battleship
