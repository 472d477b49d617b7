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

Area bowsWithin(const Area& room, Direction direction, int length) {
  Area bows = room;
  for (int step = 1; step < length; ++step) {
    bows &= direction == Direction::Across ? room.shifted(0, -step) : room.shifted(-step, 0);
  }
  return bows;
}

void addSpotsAfloat(Puzzle& puzzle, const Area& room, int length) {
  const bool anyHits = !puzzle.hits.empty();
  for (const Direction direction : {Direction::Across, Direction::Down}) {
    if (length == 1 && direction == Direction::Down) break;
    const Area bows =
        bowsWithin(room, direction, length) - bowsWithin(puzzle.hits, direction, length);
    for (const GridPosition bow : bows) {
      const Ship ship(bow, direction, length);
      if (!anyHits || !touchesAnotherHit(puzzle.rules, ship, puzzle.hits)) {
        puzzle.spots.push_back(ship);
      }
    }
  }
}

void addReadings(Puzzle& puzzle, const OpponentGrid& grid, const Area& room, int length) {
  for (const Sinking& sinking : grid.sinkings()) {
    if (sinking.isKnown()) continue;
    for (const Ship& ship : sinking.readings) {
      if (ship.length() == length && room.includes(ship.occupiedArea()) &&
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

  const Area roomAfloat = room - grid.wrecks();
  for (int length = kMaxShipLength; length >= 1; --length) {
    if (puzzle.ships[length] == 0) continue;
    addReadings(puzzle, grid, room, length);
    addSpotsAfloat(puzzle, roomAfloat, length);
  }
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
