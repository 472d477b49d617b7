#include "battleship/strategies/density/plain_follower.h"

#include <algorithm>
#include <cstdint>
#include <tuple>

namespace battleship::density {
namespace {

/// The ways are left, right, up and down.
GridPosition toward(GridPosition cell, unsigned way, int steps) {
  const int signedSteps = way % 2 == 0 ? -steps : steps;
  return way < 2 ? cell.moved(0, signedSteps) : cell.moved(signedSteps, 0);
}

/// How many cells in a row lie in `area`, going from beside `cell` as far as a ship could.
int roomToward(GridPosition cell, unsigned way, const Area& area) {
  int room = 0;
  for (; room < kMaxShipLength - 1; ++room) {
    const GridPosition next = toward(cell, way, room + 1);
    if (!next.isValid() || !area.contains(next)) break;
  }
  return room;
}

/// The placements of `ships` over `cell` that lie in `area`.
int placementsOver(GridPosition cell, const ShipCounts& ships, const Area& area) {
  int placements = 0;
  for (const unsigned way : {0U, 2U}) {
    const int before = roomToward(cell, way, area);
    const int after = roomToward(cell, way + 1, area);
    for (int length = 2; length <= std::min(kMaxShipLength, before + after + 1); ++length) {
      placements +=
          ships[length] * (std::min(before, length - 1) + std::min(after, length - 1) + 2 - length);
    }
  }
  return placements;
}

}  // namespace

// It is seldom needed, so it is kept out of its callers' loops.
[[gnu::noinline]] GridPosition PlainFollower::bestCell(GridPosition hit, const OpponentGrid& grid,
                                                       const Area& unknown) const {
  const Area open = unknown | grid.openHits();
  ShipCounts unhit = afloat_;
  for (const NamedShip& named : grid.namedShips()) {
    if (!named.isSunk && unhit[named.length] > 0) unhit.remove(named.length);
  }

  GridPosition best;
  std::tuple<std::int64_t, int, unsigned> bestRank;
  for (unsigned way = 0; way < 4; ++way) {
    const int distance = roomToward(hit, way, grid.openHits()) + 1;
    const int ahead = roomToward(hit, way, open);
    const int behind = roomToward(hit, way ^ 1, open);
    std::int64_t weight = 0;
    for (int forward = distance; forward <= ahead; ++forward) {
      for (int back = 0; back <= behind && back + forward < kMaxShipLength; ++back) {
        const Ship ship(toward(hit, way, -back), toward(hit, way, forward));
        if (afloat_[ship.length()] == 0 || !grid.agreesWithNames(ship)) continue;
        std::int64_t ways = afloat_[ship.length()];
        for (int step = 0; step < ship.length(); ++step) {
          if (grid.openHits().contains(ship.cell(step))) ways *= 8;
        }
        weight += ways;
      }
    }
    if (weight == 0) continue;
    // Of two sides that are as good for this ship, one may be likelier to find another.
    const GridPosition cell = toward(hit, way, distance);
    const std::tuple rank{weight, placementsOver(cell, unhit, unknown), way ^ tieOrder_};
    if (rank < bestRank) continue;
    bestRank = rank;
    best = cell;
  }
  return best;
}

}  // namespace battleship::density
