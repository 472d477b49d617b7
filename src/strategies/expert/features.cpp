#include "battleship/strategies/expert/features.h"

#include "battleship/strategies/fast_path.h"

namespace battleship::expert {
namespace {

constexpr float kTiny = 1e-6F;
/// A length is ranked only if this many unhit ships are expected to have it.
constexpr float kLikelyShips = 0.1F;

constexpr std::size_t offset(int steps) { return static_cast<std::size_t>(steps); }

void assignRelative(Plane& result, const Plane& source) {
  const float scale = 1 / (source.largest() + kTiny);
  result.fill([&](auto at) { return source[at] * scale; });
}

}  // namespace

Features::Features(const Rules& rules)
    : rules_(rules),
      shape_(rules),
      cover_(shape_),
      chance_(shape_),
      wounded_(shape_),
      anyUnhit_(shape_),
      open_(shape_),
      scratch_(shape_),
      flanks_(shape_),
      lying_(shape_) {
  planes_.fill(Plane(shape_));
  for (int length = 1; length <= shape_.longest(); ++length) unhit_[length] = Plane(shape_);
}

void Features::measure(const ShipMap& map, const Area& hits) {
  for (Plane& plane : planes_) plane.clear();
  measureWounded(map, hits);
  coverSize_ = cover_.find(map.bows[2], planes_[kInCover]);
  onFastPath([&] {
    measureUnhit(map);
    if (rules_.touch != Touch::Yes) {
      measureBeside(map);
      measureReveals(map);
    }
    measureByRank(map);
    assignRelative(planes_[kChance], chance_);
    assignRelative(planes_[kOneCellHeat], unhit_[1]);
    const Plane& relative = planes_[kChance];
    Plane& sinking = planes_[kSinking];
    sinking.add([&](auto at) { return unhit_[1][at]; });
    planes_[kChanceSquared].fill([&](auto at) { return relative[at] * relative[at]; });
    planes_[kSinkingDoubt].fill(
        [&](auto at) { return 4 * sinking[at] * (1 - sinking[at] / (chance_[at] + kTiny)); });

    Plane& inCover = planes_[kInCover];
    const float twos = atMost(unhitShips_[2], 1);
    inCover.fill([&](auto at) { return inCover[at] * twos; });
    planes_[kInCoverHeat].fill([&](auto at) { return inCover[at] * planes_[kHeat][at]; });
    for (int length = 2; length <= 4; ++length) {
      measureLattice(length, planes_[kLattice + offset(length - 2)]);
    }

    measureNeighbours(anyUnhit_, kAroundUnhit, 4);
    measureNeighbours(planes_[kHeat], kAroundShortest, 4);
    measureNeighbours(open_, kAroundOpen, 2);
    measureNeighbours(wounded_, kAroundWounded, 2);
    measureNeighbours(inCover, kAroundCover, 2);

    const Plane& diagonal = planes_[kAroundOpen + 1];
    const float scale = unhitScale_;
    for (int length = 1; length <= shape_.longest(); ++length) {
      if (unhitShips_[length] == 0) continue;
      const auto linear = [=](float mean) { return mean * scale; };
      addAlongSpots(map, length, anyUnhit_, planes_[kOverlap], linear);
      addAlongSpots(map, length, diagonal, planes_[kOpenWater], linear);
    }
  });
}

void Features::measureWounded(const ShipMap& map, const Area& hits) {
  wounded_.clear();
  float afloat = 0;
  for (const auto& [ship, chance] : map.wounded) {
    InlineList<int, kMaxShipLength> unhit;
    for (int step = 0; step < ship.length(); ++step) {
      if (!hits.contains(ship.cell(step))) unhit.add(shape_.index(ship.cell(step)));
    }
    for (const int at : unhit) {
      wounded_[at] += chance;
      planes_[kWounded + offset(std::min(ship.length(), kFeatureLengths) - 2)][at] += chance;
    }
    if (unhit.size() == 1) planes_[kSinking][unhit[0]] += chance;
    if (!unhit.empty()) afloat += chance;
  }
  isChasing_ = afloat > 0.5F;
}

void Features::measureUnhit(const ShipMap& map) {
  lying_.clear();
  for (int length = 1; length <= shape_.longest(); ++length) {
    const PlanePair& bows = map.bows[length];
    unhit_[length].clear();
    unhitShips_[length] = bows.across.sum() + bows.down.sum();
    if (unhitShips_[length] == 0) continue;
    for (const Direction direction : kDirections) {
      scratch_.clear();
      scratch_.addLines(bows[direction], shape_.step(direction), length);
      unhit_[length].add([&](auto at) { return scratch_[at]; });
      if (length > 1) lying_[direction].add([&](auto at) { return scratch_[at]; });
    }
  }
  anyUnhit_.fill([&](auto at) { return unhit_[1][at] + lying_.across[at] + lying_.down[at]; });
  chance_.fill([&](auto at) { return anyUnhit_[at] + wounded_[at]; });
  open_.fill([&](auto at) { return atMost(anyUnhit_[at] * 1000, 1); });

  const float scale = unhitScale_ = 1 / (anyUnhit_.largest() + 0.01F);
  anyUnhit_.fill([&](auto at) { return anyUnhit_[at] * scale; });
  for (int length = 1; length <= shape_.longest(); ++length) {
    Plane& feature = planes_[kUnhit + offset(std::min(length, kFeatureLengths) - 1)];
    feature.add([&](auto at) { return unhit_[length][at] * scale; });
  }
  planes_[kCrossing].fill(
      [&](auto at) { return 4 * lying_.across[at] * scale * lying_.down[at] * scale; });
}

// A miss beside a ship is wasted, since sinking that ship would have shown the water for nothing.
void Features::measureBeside(const ShipMap& map) {
  Plane& beside = planes_[kBesideUnhit];
  for (const Direction direction : kDirections) {
    const std::ptrdiff_t step = shape_.step(direction);
    const std::ptrdiff_t side = 1 + shape_.stride() - step;
    const Plane& ones = map.bows[1][direction];
    scratch_.fill([&](auto at) { return lying_[direction][at] + ones[at]; });
    for (int length = 1; length <= shape_.longest(); ++length) {
      const Plane& bows = map.bows[length][direction];
      scratch_.add([&](auto at) { return bows[at + step] + bows[at - length * step]; });
    }
    beside.add([&](auto at) {
      return scratch_[at - side] + scratch_[at] + scratch_[at + side] - lying_[direction][at] -
             ones[at];
    });
  }
  planes_[kBesideUnhitSquared].fill([&](auto at) { return beside[at] * beside[at] / 2; });
  const std::ptrdiff_t down = shape_.stride();
  scratch_.fill([&](auto at) { return unhit_[1][at - 1] + unhit_[1][at] + unhit_[1][at + 1]; });
  planes_[kBesideOneCell].fill([&](auto at) {
    return scratch_[at - down] + scratch_[at] + scratch_[at + down] - unhit_[1][at];
  });
  for (const ShipMap::Wounded& spot : map.wounded) {
    odds::forEachCellKeptClear(rules_, spot.ship, [&](GridPosition cell) {
      if (!spot.ship.contains(cell)) planes_[kBesideWounded][shape_.index(cell)] += spot.chance;
    });
  }
}

void Features::measureReveals(const ShipMap& map) {
  const float scale = unhitScale_ / 8;
  for (const Direction direction : kDirections) {
    const std::ptrdiff_t step = shape_.step(direction);
    const std::ptrdiff_t side = 1 + shape_.stride() - step;
    flanks_.fill([&](auto at) { return open_[at - side] + open_[at + side]; });
    for (int length = 1; length <= shape_.longest(); ++length) {
      if (unhitShips_[length] == 0) continue;
      scratch_.fill([&](auto at) { return open_[at - step] + open_[at + length * step]; });
      for (std::ptrdiff_t ahead = -step; ahead <= length * step; ahead += step) {
        scratch_.add([&](auto at) { return flanks_[at + ahead]; });
      }
      const Plane& bows = map.bows[length][direction];
      scratch_.fill([&](auto at) { return bows[at] * scratch_[at] * scale; });
      planes_[length == 1 ? kReveal : kReveal + 1].addLines(scratch_, shape_.step(direction),
                                                            length);
    }
  }
}

void Features::measureByRank(const ShipMap& map) {
  InlineList<int, kMaxShipLength> lengths;
  for (int length = 2; length <= shape_.longest(); ++length) {
    if (unhitShips_[length] >= kLikelyShips) lengths.add(length);
  }
  for (std::size_t rank = 0; rank < std::min<std::size_t>(3, lengths.size()); ++rank) {
    const int length = rank < 2 ? lengths[rank] : lengths.back();
    Plane& rarity = planes_[kRarity + rank];
    assignRelative(planes_[kHeat + rank], unhit_[length]);
    addAlongSpots(map, length, anyUnhit_, rarity, [](float mean) { return 1 / (mean + 0.01F); });
    assignRelative(rarity, rarity);
  }
}

template <typename Scale>
void Features::addAlongSpots(const ShipMap& map, int length, const Plane& source, Plane& result,
                             Scale scale) {
  const float perCell = 1 / static_cast<float>(length);
  for (const Direction direction : kDirections) {
    const Plane& bows = map.bows[length][direction];
    const std::ptrdiff_t step = shape_.step(direction);
    scratch_.clear();
    for (std::ptrdiff_t ahead = 0; ahead < length * step; ahead += step) {
      scratch_.add([&](auto at) { return source[at + ahead]; });
    }
    scratch_.fill([&](auto at) { return bows[at] * scale(scratch_[at] * perCell); });
    result.addLines(scratch_, shape_.step(direction), length);
  }
}

// Every spot crosses each of the 2 x length diagonal lattices once, so any of them finds the ship,
// and the one with the fewest cells left finds it soonest.
void Features::measureLattice(int length, Plane& feature) const {
  const float weight = atMost(unhitShips_[length], 1);
  if (weight < kLikelyShips) return;
  const auto forEachCell = [&](auto visit) {
    for (int row = 0; row < rules_.rows; ++row) {
      int rising = row % length;
      int falling = (length - rising) % length;
      for (int at = row * shape_.stride(), end = at + rules_.columns; at < end; ++at) {
        visit(at, offset(rising), offset(length + falling));
        rising = rising + 1 == length ? 0 : rising + 1;
        falling = falling + 1 == length ? 0 : falling + 1;
      }
    }
  };
  std::array<int, offset(2 * kFeatureLengths)> cells{};
  forEachCell([&](int at, std::size_t rising, std::size_t falling) {
    const int isLeft = unhit_[length][at] > 0 ? 1 : 0;
    cells[rising] += isLeft;
    cells[falling] += isLeft;
  });
  const int fewest = *std::min_element(cells.begin(), cells.begin() + 2 * length);
  std::array<float, cells.size()> merits{};
  for (std::size_t lattice = 0; lattice < offset(2 * length); ++lattice) {
    merits[lattice] = 2 * weight / static_cast<float>(2 + cells[lattice] - fewest);
  }
  forEachCell([&](int at, std::size_t rising, std::size_t falling) {
    feature[at] = atLeast(merits[rising], merits[falling]);
  });
}

void Features::measureNeighbours(const Plane& source, std::size_t first, std::size_t count) {
  const std::ptrdiff_t down = shape_.stride();
  const auto addRing = [&](std::size_t ring, std::ptrdiff_t one, std::ptrdiff_t other,
                           float share) {
    planes_[first + ring].add([&](auto at) {
      return share *
             (source[at + one] + source[at - one] + source[at + other] + source[at - other]);
    });
  };
  addRing(0, 1, down, 0.25F);
  addRing(1, down + 1, down - 1, 0.25F);
  if (count == 2) return;
  addRing(2, 2, 2 * down, 0.25F);
  addRing(3, down + 2, down - 2, 0.125F);
  addRing(3, 2 * down + 1, 2 * down - 1, 0.125F);
}

}  // namespace battleship::expert
