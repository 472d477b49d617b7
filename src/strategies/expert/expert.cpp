#include "battleship/strategies/expert/expert.h"

#include <algorithm>

#include "battleship/strategies/built_in.h"
#include "battleship/strategies/expert/playout.h"
#include "battleship/strategies/expert/solver.h"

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

}  // namespace

Expert::Expert(const Rules& rules, const Weights& weights, const Settings& settings)
    : rules_(rules),
      weights_(weights),
      settings_(settings),
      turn_(rules, 0),
      view_(rules),
      survey_(rules, settings_.reach),
      policy_(rules),
      fallback_(makeDensityStrategy(rules)) {}

void Expert::newGame(Random& random) {
  const int turns = rules_.cells() <= kTinyBoard ? 1 : odds::Symmetry::countFor(rules_);
  turn_ = odds::Symmetry(rules_, random.below(turns));
  view_ = OpponentGrid(rules_);
  survey_ = Survey(rules_, settings_.reach);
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
  const Puzzle puzzle = odds::puzzleOf(view_);
  const bool isFirstCall = called.empty();
  if ((isFirstCall || !survey_.update(avoiding(puzzle, called), random)) &&
      !survey_.update(puzzle, random)) {
    return std::nullopt;
  }
  Endgame* const endgame = isFirstCall && survey_.endgame() ? &*survey_.endgame() : nullptr;
  if (endgame != nullptr) {
    if (const std::optional<GridPosition> cell = solvedShot(*endgame)) return cell;
  }
  const auto& candidates = policy_.rate(view_, survey_.map(), view_.unshot() - called, weights_);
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
    return endgame.cells().size() <= settings_.solvedCells ? solveWith(kSolverWork) : std::nullopt;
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
  const std::size_t playouts = std::clamp(settings_.playoutWork / endgame.layouts().size(),
                                          settings_.fewestPlayouts, settings_.mostPlayouts);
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
  expert::Settings settings;
  // A longer search pays where it can plan for the water around one-cell ships, and hardly
  // elsewhere.
  if (!rules.shipsMayTouch && rules.fleet[1] > 0) {
    settings.reach.endgameLayouts = 10'000;
    settings.playoutWork = 30'000;
  }
  return std::make_unique<expert::Expert>(rules, expert::weightsFor(rules), settings);
}

}  // namespace battleship
