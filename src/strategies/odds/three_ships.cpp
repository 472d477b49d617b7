#include "battleship/strategies/odds/three_ships.h"

#include "battleship/strategies/fast_path.h"

namespace battleship::odds {

/// Sums lanes in 32 bits each, without unpacking them.
struct ThreeShips::WideSum {
  using Pairs [[gnu::vector_size(2 * kLanes)]] = std::uint32_t;
  static_assert(std::endian::native == std::endian::little);

  void add(const Lanes& lanes) {
    const auto pairs = reinterpret_cast<Pairs>(lanes);
    both += pairs;
    odd += pairs >> 16;
  }
  [[nodiscard]] std::int64_t operator[](std::size_t lane) const {
    return lane % 2 == 1 ? odd[lane / 2] : both[lane / 2] - (odd[lane / 2] << 16);
  }

  Pairs both{};
  Pairs odd{};
};

ThreeShips::ThreeShips(const SpotTable& table)
    : table_(table),
      columns_(table.puzzle().rules.columns),
      margin_(static_cast<std::size_t>(table.puzzle().ships.longest() * columns_)),
      cells_(margin_ + static_cast<std::size_t>(table.puzzle().rules.cells())) {}

void ThreeShips::prepare(const std::array<int, 3>& lengths, const Word* free) {
  lengths_ = lengths;
  const auto cellAt = [&](GridPosition cell) {
    return &cells_[margin_ + table_.puzzle().rules.indexOf(cell)];
  };
  for (std::size_t ship = 0; ship < 3; ++ship) {
    for (const Spot& spot : spots_[ship]) (*spot.bow)[ship].bow[spot.direction] = Lanes{};
    spots_[ship].clear();
    forEachBit(free, table_.segment(lengths[ship]), [&](std::size_t slot) {
      const Ship& spot = table_.ship(slot);
      spots_[ship].push_back({table_.clashes(slot), cellAt(spot.bow()), cellAt(spot.stern()),
                              static_cast<std::size_t>(spot.direction())});
    });
  }
}

inline void ThreeShips::sumAlongLines(WideSum& triangles) {
  Lanes coverAcross[3]{};
  for (Cell* cell = &cells_[margin_]; cell != cells_.data() + cells_.size(); ++cell) {
    // The triples of spots over this cell, and those that were over the one before it too.
    Lanes over = Lanes{} + 1;
    Lanes fromLeft = over;
    Lanes fromAbove = over;
#pragma GCC unroll 3
    for (std::size_t ship = 0; ship < 3; ++ship) {
      Sums& here = (*cell)[ship];
      const Sums& left = cell[-1][ship];
      const Sums& above = cell[-columns_][ship];
      const Lanes goOnAcross = coverAcross[ship] - cell[-lengths_[ship]][ship].bow[0];
      const Lanes goOnDown = above.coverDown - cell[-lengths_[ship] * columns_][ship].bow[1];
      const Lanes across = coverAcross[ship] = goOnAcross + here.bow[0];
      const Lanes down = here.coverDown = goOnDown + here.bow[1];
      here.atBow[0] = goOnAcross - left.atStern[0];
      here.atBow[1] = goOnDown - above.atStern[1];
      here.atStern[0] = left.atStern[0] + here.bow[0] + down;
      here.atStern[1] = above.atStern[1] + here.bow[1] + across;
      over *= across + down;
      fromLeft *= goOnAcross;
      fromAbove *= goOnDown;
    }
    triangles.add(over - fromLeft - fromAbove);
  }
}

std::array<std::int64_t, ThreeShips::kLanes> ThreeShips::waysAfter(std::size_t firstSlot) {
  return onFastPath([&] {
    const Lanes bitOfLane{1,   2,   4,    8,    16,   32,   64,    128,
                          256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    Lanes spots[3]{};
    for (std::size_t ship = 0; ship < 3; ++ship) {
      Lanes count{};
      for (const Spot& spot : spots_[ship]) {
        const auto clashes = static_cast<std::uint16_t>(spot.clashes[firstSlot / kWordBits] >>
                                                        firstSlot % kWordBits);
        const Lanes isFree = reinterpret_cast<Lanes>((bitOfLane & clashes) == 0) >> 15;
        (*spot.bow)[ship].bow[spot.direction] = isFree;
        count += isFree;
      }
      spots[ship] = count;
    }
    WideSum triangles;
    sumAlongLines(triangles);

    WideSum paths;
    WideSum clashesWithNext[3];
#pragma GCC unroll 3
    for (std::size_t ship = 0; ship < 3; ++ship) {
      const std::size_t next = (ship + 1) % 3;
      const std::size_t last = (ship + 2) % 3;
      for (const auto& [clashes, bow, stern, way] : spots_[ship]) {
        const Lanes withNext =
            (*bow)[ship].bow[way] * ((*bow)[next].atBow[way] + (*stern)[next].atStern[way]);
        clashesWithNext[ship].add(withNext);
        paths.add(withNext * ((*bow)[last].atBow[way] + (*stern)[last].atStern[way]));
      }
    }

    std::array<std::int64_t, kLanes> ways{};
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      ways[lane] = std::int64_t{spots[0][lane]} * spots[1][lane] * spots[2][lane] + paths[lane] -
                   triangles[lane];
      for (std::size_t ship = 0; ship < 3; ++ship) {
        ways[lane] -= clashesWithNext[ship][lane] * spots[(ship + 2) % 3][lane];
      }
    }
    return ways;
  });
}

}  // namespace battleship::odds
