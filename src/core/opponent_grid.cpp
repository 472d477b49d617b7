#include "battleship/core/opponent_grid.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "battleship/core/errors.h"
#include "battleship/core/wording.h"

// Simulations spend much of their time here. Whether a cell is in an area is a coin toss to the
// processor, so the common paths do arithmetic on that where a branch would be mispredicted.

namespace battleship {
namespace {

constexpr std::uint32_t flag(std::size_t index) { return std::uint32_t{1} << index; }

GridPosition step(GridPosition cell, Direction direction, int steps) {
  const int down = static_cast<int>(direction == Direction::Down);
  return cell.moved(steps * down, steps * (1 - down));
}

/// How many cells in a row lie on each side of a cell, as far as one ship could reach.
struct Run {
  int before = 0;
  int after = 0;

  [[nodiscard]] int length() const { return std::min(kMaxShipLength, before + after + 1); }
};

/// The run through the middle of the nine cells of `Area::rowAround` or `columnAround`.
Run runIn(unsigned line) { return {std::countl_one(line << 28), std::countr_one(line >> 5)}; }

/// The run through `cell` of the cells in `area`, however long.
Run longRun(const Area& area, GridPosition cell, Direction direction) {
  const auto cellsToward = [&](int sign) {
    for (int cells = 0;; ++cells) {
      const GridPosition next = step(cell, direction, sign * (cells + 1));
      if (!next.isValid() || !area.contains(next)) return cells;
    }
  };
  return {cellsToward(-1), cellsToward(1)};
}

unsigned lineAround(const Area& area, GridPosition cell, Direction direction) {
  return direction == Direction::Across ? area.rowAround(cell) : area.columnAround(cell);
}

/// The cells that all of `readings` share. They all cross one cell, so this is a straight run.
Ship sharedPart(const Sinking::Readings& readings) {
  int top = 0;
  int left = 0;
  int bottom = kMaxSide;
  int right = kMaxSide;
  for (const Ship& ship : readings) {
    top = std::max(top, ship.bow().rowIndex());
    left = std::max(left, ship.bow().columnIndex());
    bottom = std::min(bottom, ship.stern().rowIndex());
    right = std::min(right, ship.stern().columnIndex());
  }
  return {GridPosition::at(top, left), GridPosition::at(bottom, right)};
}

/// Where that is forbidden. `ship` is a whole run of hits, as far as a ship could reach, so any
/// other hit beside it landed on known water, unless the run is too long.
bool touchesAnotherHit(const OpponentGrid& grid, const Ship& ship) {
  if (grid.rules().touch == Touch::Yes) return false;
  if (ship.length() < 5 && !grid.hits().intersects(grid.water())) return false;
  return (grid.rules().keptClearBy(ship) & grid.hits()) != ship.occupiedArea();
}

}  // namespace

void OpponentGrid::refuse(GridPosition cell) const {
  requireOnBoard(rules_, cell);
  if (isShot(cell)) throw IllegalMove(fmt::format("{} was shot before", toString(cell)));
  throw IllegalMove("every ship is sunk already");
}

Fleet OpponentGrid::sunkenShips() const {
  Fleet ships;
  for (const Sinking& sinking : sinkings_) {
    if (sinking.isKnown()) ships.add(sinking.readings.front());
  }
  return ships;
}

void OpponentGrid::recordHit(const Shot& shot) {
  const GridPosition hit = shot.position;
  hits_.insert(hit);
  openHits_.insert(hit);
  unknown_.erase(hit);
  if (rules_.touch == Touch::No) {
    // Ships are straight, so only another ship could lie diagonally next to a hit.
    markWater(hit.moved(-1, -1));
    markWater(hit.moved(-1, 1));
    markWater(hit.moved(1, -1));
    markWater(hit.moved(1, 1));
  } else if (rules_.touch == Touch::Corners) {
    markWaterBetweenHits(hit);
  }
  if (shot.ship != 0 && rules_.namesHits()) recordName(shot);
  if (shot.isSinking()) recordSinking(shot);
}

// Where ships meet only at corners, no square of four cells has three of theirs.
[[gnu::flatten]] void OpponentGrid::markWaterBetweenHits(GridPosition hit) {
  // Bits 0 to 2 are the hits left of `hit`'s column, in it, and right of it.
  const auto hitsNear = [&](int row) {
    return row < 0 ? 0 : hits_.row(row) << 1 >> hit.columnIndex() & 7;
  };
  const Area::Row beside = hitsNear(hit.rowIndex()) & 0b101;
#pragma GCC unroll 2
  for (const int down : {-1, 1}) {
    const Area::Row others = beside | hitsNear(hit.rowIndex() + down);
#pragma GCC unroll 2
    for (const int right : {-1, 1}) {
      if ((others & (right < 0 ? 0b011U : 0b110U)) == 0) continue;
      markWater(hit.moved(down, 0));
      markWater(hit.moved(0, right));
      markWater(hit.moved(down, right));
    }
  }
}

void OpponentGrid::recordSinking(const Shot& shot) {
  const GridPosition cell = shot.position;
  const Run across = hasLongShips_ ? longRun(openHits_, cell, Direction::Across)
                                   : runIn(openHits_.rowAround(cell));
  const Run down = hasLongShips_ ? longRun(openHits_, cell, Direction::Down)
                                 : runIn(openHits_.columnAround(cell));

  Sinking& sinking = sinkings_.addDefault();
  sinking.position = cell;
  const auto allows = [&](int length) {
    return afloat_[length] > 0 && (shot.sunkLength == 0 || shot.sunkLength == length);
  };
  // The hits in line with the shot are all one ship if sides may not touch, and usually anyway.
  const int inLine = across.before + across.after + down.before + down.after + 1;
  const bool isStraight = std::min(across.length(), down.length()) == 1;
  if (rules_.touch != Touch::Yes || (isStraight && inLine == shot.sunkLength)) {
    const Ship whole(cell.moved(-down.before, -across.before),
                     cell.moved(down.after, across.after));
    if (isStraight && allows(inLine) && !touchesAnotherHit(*this, whole)) {
      sinking.readings.add(whole);
    }
  } else {
    for (const Direction direction : {Direction::Across, Direction::Down}) {
      const Run run = direction == Direction::Across ? across : down;
      for (int length = direction == Direction::Across ? 1 : 2; length <= run.length(); ++length) {
        if (!allows(length)) continue;
        const int leastBack = std::max(0, length - 1 - run.after);
        for (int back = std::min(run.before, length - 1); back >= leastBack; --back) {
          sinking.readings.add(Ship(step(cell, direction, -back), direction, length));
        }
      }
    }
  }
  if (!named_.empty()) {
    sinking.readings.removeIf([&](const Ship& ship) { return !agreesWithNames(ship); });
  }
  markWreck(cell);
  adoptWhatIsCertain(sinkings_.size() - 1);
}

/// Does nothing unless `cell`, which may be just off the board, is unknown.
inline void OpponentGrid::markWater(GridPosition cell) {
  // Row -1 becomes the last spare row, which is empty.
  const auto row =
      static_cast<int>(std::min(static_cast<unsigned>(cell.rowIndex()), unsigned{Area::kRows - 1}));
  const Area::Row fresh = unknown_.row(row) & (1U << (cell.columnIndex() + 1) >> 1);
  unknown_.row(row) ^= fresh;
  water_.row(row) |= fresh;
  settled_.addIf(fresh != 0, cell);
}

inline void OpponentGrid::markWreck(GridPosition hit) {
  const Area::Row known = wrecks_.row(hit.rowIndex()) | water_.row(hit.rowIndex());
  wrecks_.insert(hit);
  openHits_.erase(hit);
  settled_.addIf((known >> hit.columnIndex() & 1) == 0, hit);
}

// Its hits have already shown the water along a ship's sides, unless it has just one cell.
void OpponentGrid::markWaterAround(const Ship& ship) {
  markWater(ship.bow().moved(-1, 0));
  markWater(ship.bow().moved(0, -1));
  markWater(ship.stern().moved(0, 1));
  markWater(ship.stern().moved(1, 0));
}

void OpponentGrid::adoptWhatIsCertain(std::size_t index) {
  const Sinking& sinking = sinkings_[index];
  ambiguous_ = sinking.readings.size() > 1 ? ambiguous_ | flag(index) : ambiguous_ & ~flag(index);
  if (sinking.readings.empty()) return;

  const Ship first = sinking.readings.front();
  const Ship certain = sinking.isKnown() ? first : sharedPart(sinking.readings);
  for (int offset = 0; offset < certain.length(); ++offset) {
    markWreck(step(certain.bow(), certain.direction(), offset));
  }
  const bool oneLength =
      sinking.isKnown() || std::all_of(sinking.readings.begin(), sinking.readings.end(),
                                       [&](const Ship& s) { return s.length() == first.length(); });
  if (oneLength && (lengthSettled_ & flag(index)) == 0) {
    lengthSettled_ |= flag(index);
    afloat_.remove(first.length());
  }
  if (rules_.touch != Touch::Yes) markWaterAround(first);
}

// Settling one sinking can settle its neighbour, so go round until nothing changes.
void OpponentGrid::narrowReadings() {
  for (bool changed = true; changed;) {
    changed = false;
    watched_ = Area();
    for (std::uint32_t left = ambiguous_; left != 0; left &= left - 1) {
      changed |= narrow(static_cast<std::size_t>(std::countr_zero(left)));
    }
  }
}

/// Drops the readings that cannot be, and says whether there were any.
bool OpponentGrid::narrow(std::size_t index) {
  Sinking::Readings& readings = sinkings_[index].readings;
  const std::size_t before = readings.size();
  const Ship certain = sharedPart(readings);
  if ((lengthSettled_ & flag(index)) == 0) {
    readings.removeIf([&](const Ship& ship) { return afloat_[ship.length()] == 0; });
  }
  // A hit that only some readings cover may be known to be another ship's, or to be this one's.
  Area seen;
  for (const Ship& reading : Sinking::Readings(readings)) {
    for (int offset = 0; offset < reading.length(); ++offset) {
      const GridPosition hit = step(reading.bow(), reading.direction(), offset);
      if (certain.contains(hit) || seen.contains(hit)) continue;
      seen.insert(hit);
      if (wrecks_.contains(hit)) {
        readings.removeIf([&](const Ship& ship) { return ship.contains(hit); });
      } else if (onlyThisSinkingExplains(index, hit)) {
        readings.removeIf([&](const Ship& ship) { return !ship.contains(hit); });
      }
    }
  }
  if (readings.size() == before) return false;
  adoptWhatIsCertain(index);
  return true;
}

bool OpponentGrid::onlyThisSinkingExplains(std::size_t index, GridPosition hit) {
  for (std::uint32_t left = ambiguous_ & ~flag(index); left != 0; left &= left - 1) {
    for (const Ship& ship : sinkings_[static_cast<std::size_t>(std::countr_zero(left))].readings) {
      if (ship.contains(hit)) return false;
    }
  }
  return !watchRoomForShipAfloat(hit);
}

/// Whether a ship afloat may cover `hit`: it needs room for its length, and a cell not yet hit. If
/// so, that stays true until a shot lands in that room or a ship sinks.
bool OpponentGrid::watchRoomForShipAfloat(GridPosition hit) {
  if (shipsAfloat() == 0) return false;
  for (const Direction direction : {Direction::Across, Direction::Down}) {
    const Run room =
        hasLongShips_
            ? longRun(unknown_ | openHits_, hit, direction)
            : runIn(lineAround(unknown_, hit, direction) | lineAround(openHits_, hit, direction));
    int longest = room.length();
    while (longest > 0 && afloat_[longest] == 0) --longest;
    const int first = -std::min(room.before, longest - 1);
    const int last = std::min(room.after, longest - 1);
    bool hasUnknown = false;
    for (int offset = first; offset <= last; ++offset) {
      const GridPosition cell = step(hit, direction, offset);
      hasUnknown |= unknown_.contains(cell);
      watched_.insert(cell);
    }
    if (hasUnknown) return true;
  }
  return false;
}

}  // namespace battleship
