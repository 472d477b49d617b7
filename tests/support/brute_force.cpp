#include "support/brute_force.h"

#include <algorithm>
#include <cstdlib>

namespace battleship::test {
namespace {

using Cells = InlineList<GridPosition, kMaxShipLength>;

Cells cellsOf(const Ship& ship) {
  Cells cells;
  for (int row = ship.bow().rowIndex(); row <= ship.stern().rowIndex(); ++row) {
    for (int column = ship.bow().columnIndex(); column <= ship.stern().columnIndex(); ++column) {
      cells.add(GridPosition::at(row, column));
    }
  }
  return cells;
}

bool clash(const Rules& rules, const Ship& left, const Ship& right) {
  for (const GridPosition a : cellsOf(left)) {
    for (const GridPosition b : cellsOf(right)) {
      const int down = std::abs(a.rowIndex() - b.rowIndex());
      const int across = std::abs(a.columnIndex() - b.columnIndex());
      if (down + across == 0) return true;
      if (down + across == 1 && rules.touch != Touch::Yes) return true;
      if (down == 1 && across == 1 && rules.touch == Touch::No) return true;
    }
  }
  return false;
}

std::vector<Ship> placements(const Rules& rules, int length) {
  std::vector<Ship> ships;
  for (int row = 0; row < rules.rows; ++row) {
    for (int column = 0; column < rules.columns; ++column) {
      const auto bow = GridPosition::at(row, column);
      if (column + length <= rules.columns) ships.emplace_back(bow, bow.moved(0, length - 1));
      if (length > 1 && row + length <= rules.rows) {
        ships.emplace_back(bow, bow.moved(length - 1, 0));
      }
    }
  }
  return ships;
}

void extend(const Rules& rules, Fleet& fleet, std::vector<Fleet>& layouts) {
  const auto lengths = rules.fleet.lengths();
  if (fleet.size() == lengths.size()) return layouts.push_back(fleet);
  const int length = lengths[fleet.size()];
  for (const Ship& ship : placements(rules, length)) {
    const bool followsTwin = !fleet.empty() && fleet.back().length() == length;
    if (followsTwin && !rules.namesHits() && ship < fleet.back()) continue;
    if (std::any_of(fleet.begin(), fleet.end(), [&](Ship s) { return clash(rules, s, ship); })) {
      continue;
    }
    fleet.add(ship);
    extend(rules, fleet, layouts);
    fleet.removeLast();
  }
}

}  // namespace

std::vector<Fleet> allLayouts(const Rules& rules) {
  std::vector<Fleet> layouts;
  Fleet fleet;
  extend(rules, fleet, layouts);
  return layouts;
}

std::vector<Shot> answersOf(const Rules& rules, const Fleet& fleet,
                            std::span<const GridPosition> cells) {
  std::vector<Shot> shots;
  std::vector<std::size_t> hits(fleet.size());
  for (const GridPosition cell : cells) {
    Shot shot{cell};
    for (std::size_t index = 0; index < fleet.size(); ++index) {
      const Cells body = cellsOf(fleet[index]);
      if (!body.contains(cell)) continue;
      const bool sinks = ++hits[index] == body.size();
      shot.impact = sinks ? Shot::Impact::SUNKEN : Shot::Impact::HIT;
      if (sinks && rules.announcesLength())
        shot.sunkLength = static_cast<std::uint8_t>(body.size());
      if (!rules.namesHits()) continue;
      for (std::size_t other = 0; other < fleet.size(); ++other) {
        const int longer = fleet[other].length() - fleet[index].length();
        if (longer > 0 || (longer == 0 && other <= index)) ++shot.ship;
      }
    }
    shots.push_back(shot);
  }
  return shots;
}

std::vector<Fleet> layoutsGiving(const Rules& rules, const std::vector<Fleet>& layouts,
                                 std::span<const Shot> shots) {
  std::vector<GridPosition> cells;
  for (const Shot& shot : shots) cells.push_back(shot.position);
  std::vector<Fleet> fitting;
  for (const Fleet& fleet : layouts) {
    const auto truth = answersOf(rules, fleet, cells);
    const auto agrees = [](Shot full, const Shot& told) {
      if (told.ship == 0) full.ship = 0;
      return full == told;
    };
    if (std::equal(truth.begin(), truth.end(), shots.begin(), agrees)) fitting.push_back(fleet);
  }
  return fitting;
}

Rules randomSmallRules(Random& random) {
  Rules rules{.rows = 1 + random.below(5), .columns = 3 + random.below(3), .fleet = {}};
  for (int ships = 1 + random.below(3); ships > 0; --ships) rules.fleet.add(1 + random.below(4));
  rules.touch = random.below(3) != 0 ? Touch::Yes : Touch::No;
  rules.turns = static_cast<Turns>(random.below(3));
  rules.announce = random.below(2) == 0 ? Announce::Length : Announce::Plain;
  return rules;
}

Rules randomNewerRules(Random& random) {
  for (;;) {
    Rules rules = randomSmallRules(random);
    rules.touch = static_cast<Touch>(random.below(3));
    rules.announce = static_cast<Announce>(std::min(2, random.below(4)));
    if (random.below(3) == 0) {
      rules.rows = 1 + random.below(3);
      rules.columns = 7 + random.below(3);
      rules.fleet = {6 + random.below(3), 1 + random.below(8)};
      if (random.below(2) == 0) rules.fleet.add(1 + random.below(3));
      if (random.below(2) == 0) std::swap(rules.rows, rules.columns);
    }
    if (rules.touch == Touch::Corners || rules.namesHits() || rules.fleet.longest() > 5)
      return rules;
  }
}

Shot randomAnswer(const Rules& rules, GridPosition cell, Random& random) {
  Shot shot{cell, static_cast<Shot::Impact>(random.below(3))};
  const auto lengths = rules.fleet.lengths();
  const std::size_t index = random.below(lengths.size());
  if (shot.isSinking() && rules.announcesLength()) {
    shot.sunkLength = static_cast<std::uint8_t>(lengths[index]);
  }
  if (shot.isHit() && rules.namesHits()) shot.ship = static_cast<std::uint8_t>(index + 1);
  return shot;
}

std::vector<GridPosition> shuffledCells(const Rules& rules, Random& random) {
  std::vector<GridPosition> cells;
  for (const GridPosition cell : rules.board()) cells.push_back(cell);
  random.shuffle(cells);
  return cells;
}

}  // namespace battleship::test
