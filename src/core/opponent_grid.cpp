#include "battleship/core/opponent_grid.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "battleship/core/errors.h"

namespace battleship {
namespace {

constexpr std::uint32_t flag(std::size_t index) { return std::uint32_t{1} << index; }

GridPosition step(GridPosition cell, Direction direction, int steps) {
  return direction == Direction::Across ? cell.moved(0, steps) : cell.moved(steps, 0);
}

/// How many cells in a row beyond `cell` pass `test`, as far as one ship could reach.
template <typename Test>
int runFrom(const Rules& rules, GridPosition cell, Direction direction, int sign, Test test) {
  int run = 0;
  for (; run < kMaxShipLength - 1; ++run) {
    const GridPosition next = step(cell, direction, sign * (run + 1));
    if (!rules.contains(next) || !test(next)) break;
  }
  return run;
}

bool inEveryReading(const Sinking& sinking, GridPosition cell) {
  return std::all_of(sinking.readings.begin(), sinking.readings.end(),
                     [&](const Ship& reading) { return reading.contains(cell); });
}

}  // namespace

void OpponentGrid::shotResult(const Shot& shot) {
  const GridPosition cell = shot.position;
  if (!rules_.contains(cell)) {
    throw IllegalMove(fmt::format("{} is off the board ({})", toString(cell), boardRange(rules_)));
  }
  if (isShot(cell)) throw IllegalMove(fmt::format("{} was shot before", toString(cell)));
  if (shot.isSinking() && shipsAfloat() == 0) throw IllegalMove("every ship is sunk already");

  shots_.add(shot);
  if (shot.isHit()) {
    hits_.insert(cell);
    if (!rules_.shipsMayTouch) markWaterAtCorners(cell);
    if (shot.isSinking()) recordSinking(shot);
  } else {
    misses_.insert(cell);
    water_.insert(cell);
  }
  if (ambiguous_ != 0) narrowReadings();
}

Fleet OpponentGrid::sunkenShips() const {
  Fleet ships;
  for (const Sinking& sinking : sinkings_) {
    if (sinking.isKnown()) ships.add(sinking.readings.front());
  }
  return ships;
}

void OpponentGrid::recordSinking(const Shot& shot) {
  const auto isOpenHit = [&](GridPosition c) { return hits_.contains(c) && !wrecks_.contains(c); };
  Sinking sinking{shot.position, {}};
  for (const Direction direction : {Direction::Across, Direction::Down}) {
    const int before = runFrom(rules_, shot.position, direction, -1, isOpenHit);
    const int after = runFrom(rules_, shot.position, direction, 1, isOpenHit);
    const int shortest = direction == Direction::Across ? 1 : 2;
    const int longest = std::min(kMaxShipLength, before + after + 1);
    for (int length = shortest; length <= longest; ++length) {
      if (afloat_[length] == 0 || (shot.sunkLength != 0 && shot.sunkLength != length)) continue;
      for (int back = std::min(before, length - 1); back >= std::max(0, length - 1 - after);
           --back) {
        sinking.readings.add(Ship(step(shot.position, direction, -back), direction, length));
      }
    }
  }
  if (!rules_.shipsMayTouch) {
    sinking.readings.removeIf(
        [&](const Ship& ship) { return (ship.blockedArea() & hits_) != ship.occupiedArea(); });
  }
  wrecks_.insert(shot.position);
  sinkings_.add(sinking);
  adoptWhatIsCertain(sinkings_.size() - 1);
}

void OpponentGrid::markWaterAround(const Ship& ship) {
  water_ |= (ship.blockedArea() & rules_.board()) - hits_;
}

// Ships are straight, so only another ship could lie diagonally next to a hit.
void OpponentGrid::markWaterAtCorners(GridPosition hit) {
  for (const int down : {-1, 1}) {
    for (const int right : {-1, 1}) {
      const GridPosition corner = hit.moved(down, right);
      if (rules_.contains(corner)) water_.insert(corner);
    }
  }
}

void OpponentGrid::adoptWhatIsCertain(std::size_t index) {
  const Sinking& sinking = sinkings_[index];
  ambiguous_ = sinking.readings.size() > 1 ? ambiguous_ | flag(index) : ambiguous_ & ~flag(index);
  if (sinking.readings.empty()) return;

  const Ship& first = sinking.readings.front();
  for (int offset = 0; offset < first.length(); ++offset) {
    if (inEveryReading(sinking, first.cell(offset))) wrecks_.insert(first.cell(offset));
  }
  const bool oneLength = std::all_of(sinking.readings.begin(), sinking.readings.end(),
                                     [&](const Ship& s) { return s.length() == first.length(); });
  if (oneLength && (lengthSettled_ & flag(index)) == 0) {
    lengthSettled_ |= flag(index);
    afloat_.remove(first.length());
  }
  if (sinking.isKnown() && !rules_.shipsMayTouch) markWaterAround(first);
}

// Settling one sinking can settle its neighbour, so go round until nothing changes.
void OpponentGrid::narrowReadings() {
  for (bool changed = true; changed;) {
    changed = false;
    for (std::uint32_t left = ambiguous_; left != 0; left &= left - 1) {
      const auto index = static_cast<std::size_t>(std::countr_zero(left));
      Sinking::Readings kept = sinkings_[index].readings;
      kept.removeIf([&](const Ship& reading) { return isRuledOut(index, reading); });
      if (kept.size() == sinkings_[index].readings.size()) continue;
      sinkings_[index].readings = kept;
      adoptWhatIsCertain(index);
      changed = true;
    }
  }
}

bool OpponentGrid::isRuledOut(std::size_t index, const Ship& reading) const {
  const Sinking& sinking = sinkings_[index];
  if ((lengthSettled_ & flag(index)) == 0 && afloat_[reading.length()] == 0) return true;
  for (int offset = 0; offset < reading.length(); ++offset) {
    const GridPosition cell = reading.cell(offset);
    if (wrecks_.contains(cell) && !inEveryReading(sinking, cell)) return true;
  }
  for (const Ship& rival : sinking.readings) {
    for (int offset = 0; offset < rival.length(); ++offset) {
      const GridPosition hit = rival.cell(offset);
      if (!reading.contains(hit) && onlyThisSinkingExplains(index, hit)) return true;
    }
  }
  return false;
}

bool OpponentGrid::onlyThisSinkingExplains(std::size_t index, GridPosition hit) const {
  if (wrecks_.contains(hit) || shipAfloatMayCover(hit)) return false;
  for (std::uint32_t left = ambiguous_ & ~flag(index); left != 0; left &= left - 1) {
    for (const Ship& ship : sinkings_[static_cast<std::size_t>(std::countr_zero(left))].readings) {
      if (ship.contains(hit)) return false;
    }
  }
  return true;
}

// A ship afloat needs room for its length, and a cell that has not been hit.
bool OpponentGrid::shipAfloatMayCover(GridPosition hit) const {
  if (shipsAfloat() == 0) return false;
  const auto isFree = [&](GridPosition c) { return !water_.contains(c) && !wrecks_.contains(c); };
  for (const Direction direction : {Direction::Across, Direction::Down}) {
    const int before = runFrom(rules_, hit, direction, -1, isFree);
    const int after = runFrom(rules_, hit, direction, 1, isFree);
    for (int offset = -before; offset <= after; ++offset) {
      if (hits_.contains(step(hit, direction, offset))) continue;
      const int longest = std::min(kMaxShipLength, before + after + 1);
      for (int length = std::abs(offset) + 1; length <= longest; ++length) {
        if (afloat_[length] > 0) return true;
      }
    }
  }
  return false;
}

}  // namespace battleship
