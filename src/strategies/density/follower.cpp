#include "battleship/strategies/density/follower.h"

#include <algorithm>
#include <array>
#include <bit>

#include "battleship/strategies/density/heat_kernels.h"

namespace battleship::density {
namespace {

/// What lies on one side of a hit, up to the first closed cell: a bit for each cell, nearest
/// first, that is set for an open hit, and then a set bit to mark the end.
using Side = unsigned;
constexpr Side kSides = 2U << kReach;

constexpr int roomOn(Side side) { return static_cast<int>(std::bit_width(side)) - 1; }
constexpr int hitsWithin(Side side, int cells) { return std::popcount(side & ((1U << cells) - 1)); }
constexpr int distanceToUnknown(Side side) { return std::countr_one(side) + 1; }

/// By four cells: a bit each for being unknown, and above those, a bit each for being an open hit.
constexpr auto sidesOfBytes(bool nearestIsLowest) {
  std::array<std::uint8_t, 256> sides{};
  for (unsigned byte = 0; byte < sides.size(); ++byte) {
    Side side = 0;
    int room = 0;
    for (; room < kReach; ++room) {
      const unsigned cell = byte >> (nearestIsLowest ? room : kReach - 1 - room) & 0x11;
      if (cell == 0) break;
      side |= cell >> 4 << room;
    }
    sides[byte] = static_cast<std::uint8_t>(side | 1U << room);
  }
  return sides;
}

constexpr auto kSideAfter = sidesOfBytes(true);
constexpr auto kSideBefore = sidesOfBytes(false);

/// Each further hit makes a placement 8 times as heavy. With 26 ships, weights stay within 16 bits.
constexpr int kBitsPerHit = 3;

/// The placements that reach the first unknown cell `ahead`, in 16 bits for each length from 2.
constexpr std::uint64_t weightsToward(Side ahead, Side behind) {
  std::uint64_t weights = 0;
  for (int forward = distanceToUnknown(ahead); forward <= roomOn(ahead); ++forward) {
    for (int back = 0; back <= std::min(roomOn(behind), kReach - forward); ++back) {
      const int hits = hitsWithin(ahead, forward) + hitsWithin(behind, back);
      weights += std::uint64_t{1} << (kBitsPerHit * hits + 16 * (forward + back - 1));
    }
  }
  return weights;
}

constexpr auto kWeights = [] {
  std::array<std::array<std::uint64_t, kSides>, kSides> weights{};
  for (Side ahead = 1; ahead < kSides; ++ahead) {
    for (Side behind = 1; behind < kSides; ++behind) {
      weights[ahead][behind] = weightsToward(ahead, behind);
    }
  }
  return weights;
}();

}  // namespace

void Follower::setAfloat(const ShipCounts& afloat) {
  afloat_ = 0;
#pragma GCC unroll 4
  for (int length = 2; length <= kLongest; ++length) {
    afloat_ = afloat_ << 16 | static_cast<std::uint64_t>(afloat[length]);
  }
}

GridPosition Follower::bestCell(GridPosition hit, const OpponentGrid& grid,
                                const Area& unknown) const {
  const Area& openHits = grid.openHits();
  const auto before = [](unsigned hits, unsigned cells) {
    return kSideBefore[hits % 16 * 16 + cells % 16];
  };
  const auto after = [](unsigned hits, unsigned cells) {
    return kSideAfter[hits / 32 * 16 + cells / 32];
  };
  const unsigned rowHits = openHits.rowAround(hit);
  const unsigned rowCells = unknown.rowAround(hit);
  const unsigned columnHits = openHits.columnAround(hit);
  const unsigned columnCells = unknown.columnAround(hit);
  const std::array<Side, 4> sides{before(rowHits, rowCells), after(rowHits, rowCells),
                                  before(columnHits, columnCells), after(columnHits, columnCells)};
  // The ways are left, right, up and down.
  unsigned best = 0;
#pragma GCC unroll 4
  for (unsigned way = 0; way < 4; ++way) {
    const auto weight = static_cast<unsigned>(kWeights[sides[way]][sides[way ^ 1]] * afloat_ >> 48);
    best = std::max(best, weight << 2 | (way ^ tieOrder_));
  }
  if (best >> 2 == 0) return {};
  const unsigned way = (best & 3) ^ tieOrder_;
  const int steps = distanceToUnknown(sides[way]) * (static_cast<int>(way & 1) * 2 - 1);
  const int down = static_cast<int>(way >> 1) * steps;
  return hit.moved(down, steps - down);
}

}  // namespace battleship::density
