#include "battleship/strategies/odds/puzzle.h"

#include <algorithm>

#include "battleship/core/packing_bounds.h"
#include "battleship/strategies/odds/symmetry.h"

namespace battleship::odds {
namespace {

/// Whether `ship` would touch one of `hits` that is not its own in a way that is forbidden.
bool crowdsHits(const Rules& rules, const Ship& ship, const Area& hits) {
  return rules.touch != Touch::Yes &&
         (rules.keptClearBy(ship) - ship.occupiedArea()).intersects(hits);
}

/// Whether a sunken ship cannot lie there after all, given `room` and the later answers.
bool isRuledOut(const OpponentGrid& grid, const Ship& ship, const Area& room) {
  return !room.includes(ship.occupiedArea()) || !grid.agreesWithNames(ship) ||
         crowdsHits(grid.rules(), ship, grid.hits());
}

/// The spots that have a cell not yet hit, and touch no hit that they should not.
void addSpotsAfloat(Puzzle& puzzle, Area room, Direction direction) {
  const Area& hits = puzzle.hits;
  const bool avoidsHits = puzzle.rules.touch != Touch::Yes && !hits.empty();
  if (avoidsHits) {
    const Direction side = direction == Direction::Across ? Direction::Down : Direction::Across;
    const Area beside = along(hits, side, -1) | along(hits, side, 1);
    room -= beside;
    if (puzzle.rules.touch == Touch::No)
      room -= along(beside, direction, -1) | along(beside, direction, 1);
  }
  Area inRoom = avoidsHits ? room - along(hits, direction, 1) : room;
  Area allHit = hits;
  for (int length = 1, longest = puzzle.ships.longest(); length <= longest; ++length) {
    const Area hitBeyond = along(hits, direction, -length);
    if (puzzle.ships[length] > 0 && (length > 1 || direction == Direction::Across)) {
      const Area bows = inRoom - (avoidsHits ? allHit | hitBeyond : allHit);
      for (const GridPosition bow : bows) puzzle.spots.emplace_back(bow, direction, length);
    }
    inRoom &= along(room, direction, -length);
    allHit &= hitBeyond;
  }
}

void addReadings(Puzzle& puzzle, const OpponentGrid& grid, const Area& room) {
  for (const Sinking& sinking : grid.sinkings()) {
    if (sinking.isKnown()) continue;
    for (const Ship& ship : sinking.readings) {
      if (puzzle.ships[ship.length()] > 0 && !isRuledOut(grid, ship, room)) {
        puzzle.spots.push_back(ship);
      }
    }
  }
}

/// The spots that lie wholly inside `cells`, which are hits.
std::vector<Ship> spotsInside(const Puzzle& puzzle, const Area& cells) {
  std::vector<Ship> spots;
  for (const Direction direction : {Direction::Across, Direction::Down}) {
    Area bows = cells;
    for (int length = 1; length <= puzzle.ships.longest(); ++length) {
      bows &= along(cells, direction, 1 - length);
      if (puzzle.ships[length] == 0 || (length == 1 && direction == Direction::Down)) continue;
      for (const GridPosition bow : bows) {
        const Ship ship(bow, direction, length);
        if (!crowdsHits(puzzle.rules, ship, puzzle.hits)) spots.push_back(ship);
      }
    }
  }
  return spots;
}

/// Takes each sunken ship whose place is plain out of the puzzle and out of `room`, and adds the
/// spots of the others.
void addWrecks(Puzzle& puzzle, Area sunk, Area& room) {
  while (!sunk.empty()) {
    std::vector<Ship> spots = spotsInside(puzzle, sunk);
    // A ship must not leave a sunk cell that the shortest cannot cover.
    std::erase_if(spots, [&](const Ship& ship) {
      const Area rest = sunk - ship.occupiedArea();
      return coverableCells(rest, puzzle.ships.lengths().back()) != rest;
    });
    Area once;
    Area twice;
    for (const Ship& ship : spots) {
      twice |= once & ship.occupiedArea();
      once |= ship.occupiedArea();
    }
    const auto known = std::find_if(spots.begin(), spots.end(), [&](const Ship& ship) {
      return !twice.includes(ship.occupiedArea());
    });
    if (known == spots.end()) {
      puzzle.spots = std::move(spots);
      return;
    }
    puzzle.ships.remove(known->length());
    puzzle.hits -= known->occupiedArea();
    sunk -= known->occupiedArea();
    room -= puzzle.rules.keptClearBy(*known);
  }
}

}  // namespace

Puzzle puzzleOf(const Position& position) {
  const Rules& rules = position.rules;
  Puzzle puzzle{rules, rules.fleet, position.struck(), {}};
  Area room = rules.board() - position.misses - position.sunk;
  addWrecks(puzzle, position.sunk, room);
  if (position.sunkCount.value_or(0) > 0) {
    puzzle.sunkCount = position.sunkCount;
    puzzle.spots = spotsInside(puzzle, position.hits);
  }
  puzzle.isRefuted = puzzle.hits.count() > puzzle.ships.cells();
  addSpotsAfloat(puzzle, room, Direction::Across);
  addSpotsAfloat(puzzle, room, Direction::Down);
  return puzzle;
}

Puzzle puzzleOf(const OpponentGrid& grid) {
  const Rules& rules = grid.rules();
  Puzzle puzzle{rules, rules.fleet, grid.hits(), {}};
  Area room = rules.board() - grid.misses();
  for (const Ship& ship : grid.sunkenShips()) {
    if (puzzle.ships[ship.length()] == 0 || isRuledOut(grid, ship, room)) {
      puzzle.isRefuted = true;
      return puzzle;
    }
    puzzle.ships.remove(ship.length());
    puzzle.hits -= ship.occupiedArea();
    room -= rules.keptClearBy(ship);
  }
  puzzle.isRefuted = puzzle.hits.count() > puzzle.ships.cells();

  puzzle.spots.reserve(static_cast<std::size_t>(2 * puzzle.ships.longest() * room.count()));
  addReadings(puzzle, grid, room);
  addSpotsAfloat(puzzle, room - grid.wrecks(), Direction::Across);
  addSpotsAfloat(puzzle, room - grid.wrecks(), Direction::Down);
  if (!grid.namedShips().empty()) {
    std::erase_if(puzzle.spots, [&](const Ship& ship) { return !grid.agreesWithNames(ship); });
  }
  return puzzle;
}

std::vector<double> cellChances(const Puzzle& puzzle, const SpotChances& chances) {
  std::vector<double> cells(static_cast<std::size_t>(puzzle.rules.cells()));
  for (std::size_t index = 0; index < chances.size(); ++index) {
    const Ship& ship = puzzle.spots[index];
    for (int step = 0; step < ship.length(); ++step) {
      cells[puzzle.rules.indexOf(ship.cell(step))] += chances[index];
    }
  }
  return cells;
}

SpotSymmetries symmetriesOf(const Puzzle& puzzle) {
  const std::size_t none = puzzle.spots.size();
  std::vector indexes(spotKeyCount(puzzle.rules), none);
  for (std::size_t spot = 0; spot < none; ++spot) {
    indexes[spotKey(puzzle.rules, puzzle.spots[spot])] = spot;
  }
  SpotSymmetries symmetries;
  for (int number = 1; number < Symmetry::countFor(puzzle.rules); ++number) {
    const Symmetry symmetry(puzzle.rules, number);
    Area hits;
    for (const GridPosition hit : puzzle.hits) hits.insert(symmetry(hit));
    if (hits != puzzle.hits) continue;
    std::vector<std::size_t> images;
    for (const Ship& ship : puzzle.spots) {
      const std::size_t image = indexes[spotKey(puzzle.rules, symmetry(ship))];
      if (image == none) break;
      images.push_back(image);
    }
    if (images.size() == puzzle.spots.size()) symmetries.push_back(std::move(images));
  }
  return symmetries;
}

SpotChances averagedOver(const SpotSymmetries& symmetries, const SpotChances& chances) {
  SpotChances average = chances;
  for (std::size_t spot = 0; spot < average.size(); ++spot) {
    for (const auto& images : symmetries) average[spot] += chances[images[spot]];
    average[spot] /= static_cast<double>(symmetries.size() + 1);
  }
  return average;
}

}  // namespace battleship::odds
