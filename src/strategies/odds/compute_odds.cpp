#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/strategies/odds.h"
#include "battleship/strategies/odds/methods.h"
#include "battleship/strategies/odds/wide_count.h"

namespace battleship {
namespace {

using odds::Estimate;
using odds::ExactCount;
using odds::Puzzle;
using odds::SpotTable;

struct Budget {
  std::int64_t enumerationWork;
  /// Where ships may touch, and where they may not: only those sweeps are likely to get through.
  std::int64_t sweepBytes;
  std::int64_t noTouchSweepBytes;
  std::int64_t samplingWork;
  int searches;
};

constexpr Budget kQuick{200'000'000, 8'000'000, 130'000'000, 50'000'000, 1};
constexpr Budget kThorough{20'000'000'000, 800'000'000, 800'000'000, 4'000'000'000, 40};

/// Up to this many ships, enumeration is the faster way. Beyond, it is a long shot.
constexpr int kFewShips = 5;
/// What `Odds::error` is when the chances are only a guide.
constexpr double kUnknownError = 0.5;

[[noreturn]] void refuse() { throw InputError("no fleet gives these answers"); }

std::optional<ExactCount> countExactly(const Puzzle& puzzle, const Budget& budget) {
  const std::int64_t bytes =
      puzzle.rules.touch != Touch::No ? budget.sweepBytes : budget.noTouchSweepBytes;
  if (puzzle.ships.ships() <= kFewShips) {
    auto count = odds::countByEnumeration(SpotTable(puzzle), budget.enumerationWork);
    return count ? count : odds::countBySweep(puzzle, bytes);
  }
  auto count = odds::countBySweep(puzzle, bytes);
  return count ? count : odds::countByEnumeration(SpotTable(puzzle), budget.enumerationWork / 8);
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
  PerLength<double> sums;
  for (std::size_t spot = 0; spot < chances.size(); ++spot) {
    sums[puzzle.spots[spot].length()] += chances[spot] += 1e-6;
  }
  for (std::size_t spot = 0; spot < chances.size(); ++spot) {
    const int length = puzzle.spots[spot].length();
    chances[spot] *= puzzle.ships[length] / sums[length];
  }
  return {chances, kUnknownError};
}

/// Where names tell equal ships apart, those that no answer has named may come in any order.
std::string withEveryOrder(std::string layouts, const OpponentGrid& grid) {
  if (!grid.rules().namesHits()) return layouts;
  ShipCounts unnamed = grid.rules().fleet;
  for (const NamedShip& named : grid.namedShips()) unnamed.remove(named.length);
  for (int length = 1; length <= kMaxShipLength; ++length) {
    for (int ships = 2; ships <= unnamed[length]; ++ships) layouts = odds::times(layouts, ships);
  }
  return layouts;
}

void fillCells(Odds& result, const OpponentGrid& grid, std::vector<double> cells) {
  // Rounding must neither hide a certainty nor choose among equal cells.
  constexpr double kRounding = 1e-11;
  result.columns = grid.rules().columns;
  result.cells = std::move(cells);
  for (const GridPosition cell : grid.rules().board()) {
    double& chance = result.cells[grid.rules().indexOf(cell)];
    if (grid.hits().contains(cell) || chance > 1 - kRounding) chance = 1;
    if (grid.isShot(cell)) continue;
    if (!result.best.isValid() || chance > result.at(result.best) + kRounding) result.best = cell;
  }
}

/// A sample that never, or always, had a ship on a cell proves nothing. So an estimate keeps 0 and
/// 1 only where no spot covers the cell, or where all the spots that could explain a hit agree.
void keepDoubts(Odds& estimate, const OpponentGrid& grid, const Puzzle& puzzle) {
  constexpr double kLeastDoubt = 1e-9;
  const Rules& rules = grid.rules();
  Area possible;
  for (const Ship& spot : puzzle.spots) possible |= spot.occupiedArea();
  Area certain;
  for (const GridPosition hit : puzzle.hits) {
    Area ship = rules.board();
    Area water = rules.board();
    for (const Ship& spot : puzzle.spots) {
      if (!spot.contains(hit)) continue;
      ship &= spot.occupiedArea();
      water &= rules.keptClearBy(spot) - spot.occupiedArea();
    }
    certain |= ship;
    possible -= water;
  }
  for (const GridPosition cell : grid.unshot() & possible) {
    double& chance = estimate.cells[rules.indexOf(cell)];
    chance = certain.contains(cell) ? 1 : std::clamp(chance, kLeastDoubt, 1 - kLeastDoubt);
    if (chance == 1 && estimate.at(estimate.best) < 1) estimate.best = cell;
  }
}

}  // namespace

Odds computeOdds(const OpponentGrid& grid, Effort effort, std::uint64_t seed) {
  const Budget& budget = effort == Effort::Quick ? kQuick : kThorough;
  const Puzzle puzzle = odds::puzzleOf(grid);
  if (puzzle.isRefuted) refuse();

  Odds result;
  if (const std::optional<ExactCount> count = countExactly(puzzle, budget)) {
    if (count->layouts == "0") refuse();
    result.exact = true;
    result.layouts = withEveryOrder(count->layouts, grid);
    fillCells(result, grid, odds::cellChances(puzzle, count->chances));
    return result;
  }
  Random random(seed);
  std::optional<Estimate> estimate =
      odds::estimateBySampling(SpotTable(puzzle), budget.samplingWork, random);
  if (!estimate) estimate = roughGuide(grid, puzzle, budget.searches, random);
  result.error = estimate->error;
  fillCells(result, grid, odds::cellChances(puzzle, estimate->chances));
  keepDoubts(result, grid, puzzle);
  return result;
}

}  // namespace battleship
