#include "battleship/strategies/odds/puzzle.h"

#include <algorithm>

namespace battleship::odds {
namespace {

bool touchesAnotherHit(const Rules& rules, const Ship& ship, const Area& hits) {
  if (rules.shipsMayTouch) return false;
  bool touches = false;
  forEachCellKeptClear(rules, ship, [&](GridPosition cell) {
    touches = touches || (hits.contains(cell) && !ship.contains(cell));
  });
  return touches;
}

/// The cells that are `steps` before one of `cells`, looking in `direction`.
Area before(const Area& cells, Direction direction, int steps) {
  return direction == Direction::Across ? cells.shifted(0, -steps) : cells.shifted(-steps, 0);
}

/// The spots that have a cell not yet hit, and touch no hit that they should not.
void addSpotsAfloat(Puzzle& puzzle, Area room, Direction direction) {
  const Area& hits = puzzle.hits;
  const bool avoidsHits = !puzzle.rules.shipsMayTouch && !hits.empty();
  if (avoidsHits) {
    const Direction side = direction == Direction::Across ? Direction::Down : Direction::Across;
    const Area beside = before(hits, side, 1) | before(hits, side, -1);
    room -= beside | before(beside, direction, 1) | before(beside, direction, -1);
  }
  Area inRoom = avoidsHits ? room - before(hits, direction, -1) : room;
  Area allHit = hits;
  for (int length = 1; length <= kMaxShipLength; ++length) {
    const Area hitBeyond = before(hits, direction, length);
    if (puzzle.ships[length] > 0 && (length > 1 || direction == Direction::Across)) {
      const Area bows = inRoom - (avoidsHits ? allHit | hitBeyond : allHit);
      for (const GridPosition bow : bows) puzzle.spots.emplace_back(bow, direction, length);
    }
    inRoom &= before(room, direction, length);
    allHit &= hitBeyond;
  }
}

void addReadings(Puzzle& puzzle, const OpponentGrid& grid, const Area& room) {
  for (const Sinking& sinking : grid.sinkings()) {
    if (sinking.isKnown()) continue;
    for (const Ship& ship : sinking.readings) {
      if (puzzle.ships[ship.length()] > 0 && room.includes(ship.occupiedArea()) &&
          !touchesAnotherHit(puzzle.rules, ship, grid.hits())) {
        puzzle.spots.push_back(ship);
      }
    }
  }
}

}  // namespace

Puzzle puzzleOf(const OpponentGrid& grid) {
  const Rules& rules = grid.rules();
  Puzzle puzzle{rules, rules.fleet, grid.hits(), {}};
  Area room = rules.board() - grid.misses();
  for (const Ship& ship : grid.sunkenShips()) {
    if (puzzle.ships[ship.length()] == 0 || !room.includes(ship.occupiedArea()) ||
        touchesAnotherHit(rules, ship, grid.hits())) {
      puzzle.isRefuted = true;
      return puzzle;
    }
    puzzle.ships.remove(ship.length());
    puzzle.hits -= ship.occupiedArea();
    room -= rules.keptClearBy(ship);
  }
  puzzle.isRefuted = puzzle.hits.count() > puzzle.ships.cells();

  puzzle.spots.reserve(static_cast<std::size_t>(2 * kMaxShipLength * room.count()));
  addReadings(puzzle, grid, room);
  addSpotsAfloat(puzzle, room - grid.wrecks(), Direction::Across);
  addSpotsAfloat(puzzle, room - grid.wrecks(), Direction::Down);
  return puzzle;
}

std::vector<double> cellChances(const Puzzle& puzzle, const SpotChances& chances) {
  std::vector<double> cells(static_cast<std::size_t>(puzzle.rules.cells()));
  for (std::size_t index = 0; index < chances.size(); ++index) {
    const Ship& ship = puzzle.spots[index];
    for (int step = 0; step < ship.length(); ++step) {
      cells[readingIndex(puzzle.rules, ship.cell(step))] += chances[index];
    }
  }
  return cells;
}

}  // namespace battleship::odds
