#include "battleship/strategies/odds/sweep_plan.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace battleship::odds {
namespace {

constexpr std::size_t kWindowBits = 127;

int countCells(Window cells) {
  return std::popcount(static_cast<std::uint64_t>(cells)) +
         std::popcount(static_cast<std::uint64_t>(cells >> 64));
}

std::size_t placeOf(const Rules& rules, GridPosition cell) {
  if (rules.columns <= rules.rows) return rules.indexOf(cell);
  const int place = cell.columnIndex() * rules.rows + cell.rowIndex();
  return static_cast<std::size_t>(place);
}

}  // namespace

std::optional<SweepPlan> SweepPlan::of(const Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  SweepPlan plan;
  plan.shipsMayTouch_ = rules.touch != Touch::No;
  plan.sunkCount_ = puzzle.sunkCount.value_or(0);
  plan.cells_.resize(static_cast<std::size_t>(rules.cells()) + 1);
  for (const GridPosition hit : puzzle.hits) plan.cells_[placeOf(rules, hit)].isHit = true;

  const std::size_t reach = puzzle.sunkCount ? kTallyShift : kWindowBits;
  bool fits = true;
  for (std::size_t spot = 0; spot < puzzle.spots.size(); ++spot) {
    const Ship& ship = puzzle.spots[spot];
    const std::size_t start = placeOf(rules, ship.bow());
    Move move{spot, static_cast<std::size_t>(ship.length()), 0, 0,
              puzzle.countsAsSunk(ship) ? 1 : 0};
    forEachCellKeptClear(rules, ship, [&](GridPosition cell) {
      const std::size_t place = placeOf(rules, cell);
      fits = fits && place < start + reach;
      if (!fits || place < start) return;
      move.keptClear |= Window{1} << (place - start);
      if (ship.contains(cell)) move.body |= Window{1} << (place - start);
    });
    plan.cells_[start].moves.push_back(move);
    plan.cells_[start].mostSinkings |= move.sinkings;
    plan.cells_[start].shortest[static_cast<std::size_t>(ship.direction())] &= move.body;
  }
  if (!fits) return std::nullopt;

  const int width = std::min(rules.rows, rules.columns);
  int relevantCells = 0;
  int paddedCells = 0;
  Area padded;
  for (std::size_t place = plan.end(); place-- > 0;) {
    Cell& here = plan.cells_[place];
    const Window later = plan.cells_[place + 1].relevant << 1;
    here.relevant = later | Window{here.isHit};
    for (const Move& move : here.moves) here.relevant |= move.body;
    for (Window fresh = here.relevant & ~later; fresh != 0; fresh &= fresh - 1) {
      const int cell = static_cast<int>(place) + countCells(~fresh & (fresh - 1));
      ++relevantCells;
      for (const int row : {cell / width, cell / width + 1}) {
        paddedCells += std::popcount(3U << (cell % width) & ~padded.row(row));
        padded.row(row) |= 3U << (cell % width);
      }
    }
    here.relevantCells = relevantCells;
    here.paddedCells = paddedCells;
    here.mostSinkings += plan.cells_[place + 1].mostSinkings;
    if (!here.isHit) here.moves.push_back({puzzle.spots.size(), 0, 1, 1});
  }
  return plan;
}

bool SweepPlan::breakSymmetry(const Puzzle& puzzle, const SpotSymmetries& symmetries) {
  int length = puzzle.ships.longest();
  while (length > 0 && puzzle.ships[length] != 1) --length;
  if (length == 0 || symmetries.empty()) return false;

  // A ship makes the fewest frontiers if it lies along the sweep's lines, and the fewest parts of
  // the fleet if it comes late.
  const auto merit = [&](std::size_t spot) {
    const auto bow = static_cast<int>(placeOf(puzzle.rules, puzzle.spots[spot].bow()));
    return std::pair{bow - static_cast<int>(placeOf(puzzle.rules, puzzle.spots[spot].stern())),
                     bow};
  };
  std::vector<bool> isDropped(puzzle.spots.size() + 1);
  for (std::size_t spot = 0; spot < puzzle.spots.size(); ++spot) {
    if (puzzle.spots[spot].length() != length) continue;
    for (const auto& images : symmetries) {
      if (images[spot] == spot) return false;
      if (merit(images[spot]) > merit(spot)) isDropped[spot] = true;
    }
  }
  for (Cell& cell : cells_) {
    std::erase_if(cell.moves, [&](const Move& move) { return isDropped[move.spot]; });
  }
  return true;
}

int SweepPlan::roomLeft(const Frontier& frontier) const {
  const Cell& here = cells_[frontier.place];
  return shipsMayTouch_ ? here.relevantCells - countCells(frontier.taken) : here.paddedCells;
}

}  // namespace battleship::odds
