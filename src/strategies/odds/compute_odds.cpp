#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/strategies/odds.h"
#include "battleship/strategies/odds/enumeration.h"
#include "battleship/strategies/odds/sampling.h"
#include "battleship/strategies/odds/sweep.h"

namespace battleship {
namespace {

using odds::Estimate;
using odds::ExactCount;
using odds::Puzzle;
using odds::SpotTable;

struct Budget {
  std::int64_t enumerationWork;
  std::int64_t sweepBytes;
  std::int64_t samplingWork;
  int searches;
};

constexpr Budget kQuick{200'000'000, 8'000'000, 50'000'000, 1};
constexpr Budget kThorough{20'000'000'000, 800'000'000, 4'000'000'000, 40};

/// Up to this many ships, enumeration is the faster way. Beyond, it is a long shot.
constexpr int kFewShips = 5;
/// What `Odds::error` is when the chances are only a guide.
constexpr double kUnknownError = 0.5;

[[noreturn]] void refuse() { throw InputError("no fleet gives these answers"); }

std::optional<ExactCount> countExactly(const SpotTable& table, const Budget& budget) {
  const Puzzle& puzzle = table.puzzle();
  if (puzzle.ships.ships() <= kFewShips) {
    auto count = odds::countByEnumeration(table, budget.enumerationWork);
    return count ? count : odds::countBySweep(puzzle, budget.sweepBytes);
  }
  auto count = odds::countBySweep(puzzle, budget.sweepBytes);
  return count ? count : odds::countByEnumeration(table, budget.enumerationWork / 8);
}

/// For boards so tight that sampling finds no layout: the layouts that a backtracking search
/// finds, or failing those, each ship's spots counted as if it were alone.
Estimate roughGuide(const OpponentGrid& grid, const Puzzle& puzzle, int searches, Random& random) {
  odds::SpotChances chances(puzzle.spots.size());
  for (int search = 0; search < searches; ++search) {
    const FoundLayout found = findLayout(grid, kAnswerBudget, &random);
    if (found.verdict == Verdict::Impossible) refuse();
    if (found.verdict != Verdict::Possible) continue;
    for (std::size_t spot = 0; spot < chances.size(); ++spot) {
      if (found.fleet.contains(puzzle.spots[spot])) ++chances[spot];
    }
  }
  odds::PerLength<double> sums;
  for (std::size_t spot = 0; spot < chances.size(); ++spot) {
    sums[puzzle.spots[spot].length()] += chances[spot] += 1e-6;
  }
  for (std::size_t spot = 0; spot < chances.size(); ++spot) {
    const int length = puzzle.spots[spot].length();
    chances[spot] *= puzzle.ships[length] / sums[length];
  }
  return {chances, kUnknownError};
}

void fillCells(Odds& result, const OpponentGrid& grid, std::vector<double> cells) {
  // Rounding must neither hide a certainty nor choose among equal cells.
  constexpr double kRounding = 1e-11;
  result.columns = grid.rules().columns;
  result.cells = std::move(cells);
  for (const GridPosition cell : grid.rules().board()) {
    double& chance = result.cells[odds::readingIndex(grid.rules(), cell)];
    if (grid.hits().contains(cell) || chance > 1 - kRounding) chance = 1;
    if (grid.isShot(cell)) continue;
    if (!result.best.isValid() || chance > result.at(result.best) + kRounding) result.best = cell;
  }
}

}  // namespace

Odds computeOdds(const OpponentGrid& grid, Effort effort, std::uint64_t seed) {
  const Budget& budget = effort == Effort::Quick ? kQuick : kThorough;
  const Puzzle puzzle = odds::puzzleOf(grid);
  if (puzzle.isRefuted) refuse();
  const SpotTable table(puzzle);

  Odds result;
  if (const std::optional<ExactCount> count = countExactly(table, budget)) {
    if (count->layouts == "0") refuse();
    result.exact = true;
    result.layouts = count->layouts;
    fillCells(result, grid, odds::cellChances(puzzle, count->chances));
    return result;
  }
  Random random(seed);
  std::optional<Estimate> estimate = odds::estimateBySampling(table, budget.samplingWork, random);
  if (!estimate) estimate = roughGuide(grid, puzzle, budget.searches, random);
  result.error = estimate->error;
  fillCells(result, grid, odds::cellChances(puzzle, estimate->chances));
  return result;
}

}  // namespace battleship
