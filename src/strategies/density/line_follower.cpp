#include "battleship/strategies/density/line_follower.h"

#include <algorithm>
#include <array>
#include <bit>

#include "battleship/strategies/fast_path.h"

// Which cells are open is a coin toss to the processor, so this does arithmetic where it can.

namespace battleship::density {
namespace {

/// A bit for each cell of a row or a column.
using Line = Area::Row;

/// For left, right, up and down, so that `way / 2` is the axis and `way ^ 1` is the opposite way.
using PerWay = std::array<int, 4>;

/// From cell `at` to the nearest cell that is not in `cells`.
int gapBefore(Line cells, int at) { return std::countl_zero(~(cells << 1 << (31 - at))) + 1; }
int gapAfter(Line cells, int at) { return std::countr_zero(~(cells >> 1 >> at)) + 1; }

Line cellsFromTo(int first, int last) { return (Line{2} << last) - (Line{1} << first); }

/// The row and the column through a hit.
struct Cross {
  Line row = 0;
  Line column = 0;

  [[nodiscard]] static Cross of(const Area& area, GridPosition hit) {
    return {area.row(hit.rowIndex()), area.column(hit.columnIndex())};
  }
  [[nodiscard]] PerWay gapsFrom(GridPosition hit) const {
    return {gapBefore(row, hit.columnIndex()), gapAfter(row, hit.columnIndex()),
            gapBefore(column, hit.rowIndex()), gapAfter(column, hit.rowIndex())};
  }
};

/// The open hits at distances 0 to 7 from `hit`, a bit each, for each way.
PerWay hitsByDistance(const Cross& hits, GridPosition hit) {
  static constexpr auto kMirrored = [] {
    std::array<std::uint8_t, 256> mirrored{};
    for (unsigned byte = 1; byte < mirrored.size(); ++byte) {
      mirrored[byte] = static_cast<std::uint8_t>(mirrored[byte / 2] / 2 | (byte & 1) << 7);
    }
    return mirrored;
  }();
  const auto before = [](Line line, int at) { return int{kMirrored[line << (31 - at) >> 24]}; };
  const auto after = [](Line line, int at) { return static_cast<int>(line >> at & 255); };
  return {before(hits.row, hit.columnIndex()), after(hits.row, hit.columnIndex()),
          before(hits.column, hit.rowIndex()), after(hits.column, hit.rowIndex())};
}

/// The placements over a hit that reach the cell at `target` and stop short of the closed cells at
/// `ahead` and `behind`. Each weighs 8 times as much for each other open hit that it covers, so
/// those that reach a further hit are counted again, for 7 times the weight that they had.
int weightToward(const Overhangs& overhangs, int target, int ahead, int behind, int hitsAhead,
                 int hitsBehind) {
  const auto within = [](int hits, int first, int end) {
    return static_cast<unsigned>(hits) & ((1U << end) - (1U << first));
  };
  const auto reaching = [&](int forward) {
    const auto andBack = [&](int back) {
      return overhangs[forward + back] - overhangs[ahead + back];
    };
    const int tooFarBack = andBack(behind);
    int weight = andBack(0) - tooFarBack;
    int again = 7;
    for (unsigned hits = within(hitsBehind, 1, behind); hits != 0; hits &= hits - 1, again *= 8) {
      weight += again * (andBack(std::countr_zero(hits)) - tooFarBack);
    }
    return weight;
  };
  int weight = reaching(target);
  int again = 7;
  for (unsigned hits = within(hitsAhead, target, ahead); hits != 0; hits &= hits - 1, again *= 8) {
    weight += again * reaching(std::countr_zero(hits));
  }
  return weight << 3 * (target - 1);
}

/// What the names tell of the row and the column through a hit.
struct Names {
  /// The ship that the hit struck, and how many claim to be that.
  const NamedShip* owner = nullptr;
  int owners = 0;
  /// From the first hit to the last of any other ship.
  Cross taken;

  Names(std::span<const NamedShip> ships, GridPosition hit) {
    for (const NamedShip& ship : ships) {
      const GridPosition bow = ship.struck.bow();
      const GridPosition stern = ship.struck.stern();
      const Line columns = cellsFromTo(bow.columnIndex(), stern.columnIndex());
      const Line rows = cellsFromTo(bow.rowIndex(), stern.rowIndex());
      const Line isInRow = rows >> hit.rowIndex() & 1;
      const Line isInColumn = columns >> hit.columnIndex() & 1;
      taken.row |= columns & -(isInRow & ~isInColumn);
      taken.column |= rows & -(isInColumn & ~isInRow);
      owners += static_cast<int>(isInRow & isInColumn);
      owner = (isInRow & isInColumn) != 0 ? &ship : owner;
    }
  }

  /// Whether one ship has the hit, and every other open hit in line with it has a name too.
  [[nodiscard]] bool explain(const Cross& hits) const {
    if (owners != 1) return false;
    const GridPosition bow = owner->struck.bow();
    const GridPosition stern = owner->struck.stern();
    return ((hits.row & ~taken.row & ~cellsFromTo(bow.columnIndex(), stern.columnIndex())) |
            (hits.column & ~taken.column & ~cellsFromTo(bow.rowIndex(), stern.rowIndex()))) == 0;
  }
};

/// The placements of `ship` that reach each target. All cover the same hits, so they weigh alike.
PerWay placementsOf(const NamedShip& ship, GridPosition hit, const PerWay& targets,
                    const PerWay& closed) {
  const PerWay struck{hit.columnIndex() - ship.struck.bow().columnIndex(),
                      ship.struck.stern().columnIndex() - hit.columnIndex(),
                      hit.rowIndex() - ship.struck.bow().rowIndex(),
                      ship.struck.stern().rowIndex() - hit.rowIndex()};
  PerWay placements;
#pragma GCC unroll 4
  for (unsigned way = 0; way < 4; ++way) {
    const int nearest = std::max({targets[way], struck[way], ship.length - closed[way ^ 1]});
    const int tooFar = std::min(closed[way], ship.length - struck[way ^ 1]);
    const bool isInLine = (struck[way ^ 2] | struck[way ^ 3]) == 0;
    placements[way] = std::max(0, tooFar - nearest) * static_cast<int>(isInLine);
  }
  return placements;
}

GridPosition cellToward(GridPosition cell, unsigned way, int distance) {
  const int steps = distance * (static_cast<int>(way & 1) * 2 - 1);
  const int down = static_cast<int>(way >> 1) * steps;
  return cell.moved(down, steps - down);
}

ShipCounts withoutThoseHit(ShipCounts ships, std::span<const NamedShip> named) {
  for (const NamedShip& ship : named) {
    if (!ship.isSunk && ships[ship.length] > 0) ships.remove(ship.length);
  }
  return ships;
}

}  // namespace

GridPosition LineFollower::bestCell(GridPosition hit, const OpponentGrid& grid,
                                    const Area& unknown) const {
  return onFastPath([&] { return heaviestSide(hit, grid, unknown); });
}

GridPosition LineFollower::heaviestSide(GridPosition hit, const OpponentGrid& grid,
                                        const Area& unknown) const {
  const Cross hits = Cross::of(grid.openHits(), hit);
  const Cross unshot = Cross::of(unknown, hit);
  const PerWay targets = hits.gapsFrom(hit);
  Cross open{hits.row | unshot.row, hits.column | unshot.column};

  PerWay weights{};
  if (grid.namedShips().empty()) {
    const PerWay closed = open.gapsFrom(hit);
    const PerWay further = hitsByDistance(hits, hit);
#pragma GCC unroll 4
    for (unsigned way = 0; way < 4; ++way) {
      const int ahead = std::min(closed[way], kMaxShipLength);
      if (targets[way] >= ahead) continue;
      weights[way] =
          weightToward(overhangs_, targets[way], ahead, std::min(closed[way ^ 1], kMaxShipLength),
                       further[way], further[way ^ 1]);
    }
  } else {
    const Names names(grid.namedShips(), hit);
    if (!names.explain(hits)) return plain_.bestCell(hit, grid, unknown);
    if (afloat_[names.owner->length] == 0) return {};
    open = {open.row & ~names.taken.row, open.column & ~names.taken.column};
    weights = placementsOf(*names.owner, hit, targets, open.gapsFrom(hit));
  }

  const int most = std::max(std::max(weights[0], weights[1]), std::max(weights[2], weights[3]));
  if (most == 0) return {};
  unsigned heaviest = 0;
#pragma GCC unroll 4
  for (unsigned way = 0; way < 4; ++way) heaviest |= unsigned{weights[way] == most} << way;

  auto way = static_cast<unsigned>(std::countr_zero(heaviest));
  if (heaviest != 1U << way) {
    // Of two sides that are as good for this ship, one may be likelier to find another.
    const Overhangs others(withoutThoseHit(afloat_, grid.namedShips()));
    unsigned best = 0;
    for (; heaviest != 0; heaviest &= heaviest - 1) {
      way = static_cast<unsigned>(std::countr_zero(heaviest));
      const GridPosition cell = cellToward(hit, way, targets[way]);
      const PerWay gaps = Cross::of(unknown, cell).gapsFrom(cell);
      const int placements =
          others.placementsBetween(gaps[0], gaps[1]) + others.placementsBetween(gaps[2], gaps[3]);
      best = std::max(best, static_cast<unsigned>(placements) << 2 | (way ^ tieOrder_));
    }
    way = (best & 3) ^ tieOrder_;
  }
  return cellToward(hit, way, targets[way]);
}

}  // namespace battleship::density
