#include <algorithm>
#include <functional>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/mend.h"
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

/// Beyond this many cells, a sweep may need twice its budget to add up a count of over 53 bits. A
/// quick answer for a position must fit in a browser's memory, so it then gets a smaller sweep.
constexpr int kUsualCells = 100;
constexpr std::int64_t kLargeBoardSweepBytes = 50'000'000;

/// Up to this many ships, enumeration is the faster way. Beyond, it is a long shot.
constexpr int kFewShips = 5;

Budget budgetFor(Effort effort) { return effort == Effort::Quick ? kQuick : kThorough; }

/// What the odds need of a grid or a position, beside its puzzle.
struct Question {
  Area hits;
  Area unshot;
  /// The ships that no answer has named.
  ShipCounts unnamed;
  std::function<FoundLayout(Random&)> findLayout;
};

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
/// Nothing if the search shows that there is no layout.
std::optional<Estimate> roughGuide(const Question& question, const Puzzle& puzzle, int searches,
                                   Random& random) {
  odds::SpotChances chances(puzzle.spots.size());
  for (int search = 0; search < searches; ++search) {
    const FoundLayout found = question.findLayout(random);
    if (found.verdict == Verdict::Impossible) return std::nullopt;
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
  return Estimate{chances, kUnknownError};
}

/// Where names tell equal ships apart, those that no answer has named may come in any order.
std::string withEveryOrder(std::string layouts, const ShipCounts& unnamed) {
  for (int length = 1; length <= kMaxShipLength; ++length) {
    for (int ships = 2; ships <= unnamed[length]; ++ships) layouts = odds::times(layouts, ships);
  }
  return layouts;
}

void fillCells(Odds& result, const Question& question, const Rules& rules,
               std::vector<double> cells) {
  result.columns = rules.columns;
  result.cells = std::move(cells);
  odds::settleChances(result, rules, question.hits, question.unshot);
}

/// A sample that never, or always, had a ship on a cell proves nothing. So an estimate keeps 0 and
/// 1 only where no spot covers the cell, or where all the spots that could explain a hit agree.
void keepDoubts(Odds& estimate, const Area& unshot, const Puzzle& puzzle) {
  constexpr double kLeastDoubt = 1e-9;
  const Rules& rules = puzzle.rules;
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
  for (const GridPosition cell : unshot& possible) {
    double& chance = estimate.cells[rules.indexOf(cell)];
    chance = certain.contains(cell) ? 1 : std::clamp(chance, kLeastDoubt, 1 - kLeastDoubt);
    if (chance == 1 && estimate.at(estimate.best) < 1) estimate.best = cell;
  }
}

/// Nothing if no layout fits.
std::optional<Odds> solveOdds(const Question& question, const Puzzle& puzzle, const Budget& budget,
                              std::uint64_t seed) {
  const Rules& rules = puzzle.rules;
  if (puzzle.isRefuted) return std::nullopt;

  Odds result;
  if (const std::optional<ExactCount> count = countExactly(puzzle, budget)) {
    if (count->layouts == "0") return std::nullopt;
    result.exact = true;
    result.layouts =
        rules.namesHits() ? withEveryOrder(count->layouts, question.unnamed) : count->layouts;
    for (const char digit : count->layouts) result.weight = 10 * result.weight + (digit - '0');
    fillCells(result, question, rules, odds::cellChances(puzzle, count->chances));
    return result;
  }
  Random random(seed);
  std::optional<Estimate> estimate =
      odds::estimateBySampling(SpotTable(puzzle), budget.samplingWork, random);
  if (!estimate) estimate = roughGuide(question, puzzle, budget.searches, random);
  if (!estimate) return std::nullopt;
  result.error = estimate->error;
  result.weight = estimate->layouts;
  fillCells(result, question, rules, odds::cellChances(puzzle, estimate->chances));
  keepDoubts(result, question.unshot, puzzle);
  return result;
}

}  // namespace

void odds::settleChances(Odds& result, const Rules& rules, const Area& hits, const Area& unshot) {
  constexpr double kRounding = 1e-11;
  for (const GridPosition cell : rules.board()) {
    double& chance = result.cells[rules.indexOf(cell)];
    if (hits.contains(cell) || chance > 1 - kRounding) chance = 1;
    if (!unshot.contains(cell)) continue;
    if (!result.best.isValid() || chance > result.at(result.best) + kRounding) result.best = cell;
  }
}

std::optional<Odds> odds::oddsOfPuzzle(const Puzzle& puzzle, const Area& unshot, Effort effort,
                                       std::uint64_t seed) {
  const auto noSearch = [](Random&) { return FoundLayout{Verdict::Undecided, {}}; };
  return solveOdds({puzzle.hits, unshot, puzzle.ships, noSearch}, puzzle, budgetFor(effort), seed);
}

Odds computeOdds(const OpponentGrid& grid, Effort effort, std::uint64_t seed) {
  Question question{grid.hits(), grid.unshot(), grid.rules().fleet,
                    [&](Random& random) { return findLayout(grid, kAnswerBudget, &random); }};
  for (const NamedShip& named : grid.namedShips()) {
    if (question.unnamed[named.length] > 0) question.unnamed.remove(named.length);
  }
  std::optional<Odds> result = solveOdds(question, odds::puzzleOf(grid), budgetFor(effort), seed);
  if (!result) throw InputError("no fleet gives these answers");
  return std::move(*result);
}

std::optional<Odds> oddsIfAFleetFits(const Position& position, Effort effort, std::uint64_t seed) {
  requireWellFormed(position);
  // Most slips are plain to a short search, which spares a count that would end in 0.
  constexpr std::int64_t kShortSearch = 2000;
  if (findLayout(position, kShortSearch).verdict == Verdict::Impossible) return std::nullopt;
  const Question question{
      position.struck(), position.unshot(), position.rules.fleet,
      [&](Random& random) { return findLayout(position, kAnswerBudget, &random); }};
  Budget budget = budgetFor(effort);
  if (effort == Effort::Quick && position.rules.cells() > kUsualCells) {
    budget.noTouchSweepBytes = kLargeBoardSweepBytes;
  }
  return solveOdds(question, odds::puzzleOf(position), budget, seed);
}

Odds computeOdds(const Position& position, Effort effort, std::uint64_t seed, GridPosition last) {
  std::optional<Odds> result = oddsIfAFleetFits(position, effort, seed);
  if (!result) refuseMarks(position, last);
  return std::move(*result);
}

}  // namespace battleship
