#include "battleship/strategies/expert/crowding.h"

#include "battleship/strategies/fast_path.h"

namespace battleship::expert {
namespace {

enum Site : std::size_t {
  kCell,
  kLeft,
  kUpper,
  kCorner,
  kUpperPair = kCorner,
  kLeftPair,
  kJoinAcross,
  kJoinDown
};

/// By `Touch`.
constexpr std::array<std::size_t, 3> kSiteCounts{4, 3, 7};

/// A site that is certain to be taken has these odds, which keeps every product finite.
constexpr float kLongestOdds = 1000;

}  // namespace

Crowding::Crowding(const Rules& rules)
    : stride_(PlaneShape(rules).stride()),
      longest_(PlaneShape(rules).longest()),
      touch_(rules.touch),
      siteCount_(kSiteCounts[static_cast<std::size_t>(touch_)]),
      clearance_(PlaneShape(rules)) {
  const Plane zeros{PlaneShape(rules)};
  for (std::size_t site = 0; site < siteCount_; ++site) {
    for (int kind = 0; kind <= longest_; ++kind) {
      kinds_[static_cast<std::size_t>(kind)].claims[site] = zeros;
    }
    allClaims_[site] = occupancy_[site] = zeros;
    pressure_[site] = Plane(PlaneShape(rules), 1);
  }
}

void Crowding::setShips(const ShipCounts& ships, bool anyWounded) {
  onFastPath([&] {
    for (Plane& all : allClaims_) all.clear();
    for (int number = 0; number <= longest_; ++number) {
      Kind& kind = kinds_[static_cast<std::size_t>(number)];
      kind.ships = number == kWounded ? static_cast<int>(anyWounded) : ships[number];
      const auto count = static_cast<float>(kind.ships);
      for (std::size_t site = 0; site < siteCount_; ++site) {
        Plane& claims = kind.claims[site];
        if (kind.ships == 0) {
          claims.clear();
        } else {
          allClaims_[site].add([&](auto at) { return count * claims[at]; });
        }
      }
    }
  });
}

const Clearance& Crowding::clearanceFor(int kind) {
  onFastPath([&] {
    for (std::size_t site = 0; site < siteCount_; ++site) {
      const Plane& own = kinds_[static_cast<std::size_t>(kind)].claims[site];
      pressure_[site].fill([&](auto at) { return 1 + (allClaims_[site][at] - own[at]); });
    }
    if (touch_ == Touch::Corners) return clearAtSides();
    const Plane& cell = pressure_[kCell];
    const Plane& left = pressure_[kLeft];
    const Plane& upper = pressure_[kUpper];
    const Plane& corner = pressure_[kCorner];
    const std::ptrdiff_t down = stride_;
    if (touch_ == Touch::Yes) {
      clearance_.cells.fill([&](auto at) { return 1 / cell[at]; });
      clearance_.joins.across.fill([&](auto at) { return left[at + 1]; });
      clearance_.joins.down.fill([&](auto at) { return upper[at + down]; });
      return;
    }
    clearance_.cells.fill([&](auto at) {
      return left[at] * left[at + 1] * upper[at] * upper[at + down] /
             (cell[at] * corner[at] * corner[at + 1] * corner[at + down] * corner[at + down + 1]);
    });
    clearance_.joins.across.fill(
        [&](auto at) { return corner[at + 1] * corner[at + down + 1] / left[at + 1]; });
    clearance_.joins.down.fill(
        [&](auto at) { return corner[at + down] * corner[at + down + 1] / upper[at + down]; });
  });
  return clearance_;
}

void Crowding::clearAtSides() {
  const Plane& cell = pressure_[kCell];
  const Plane& left = pressure_[kLeft];
  const Plane& upper = pressure_[kUpper];
  const std::ptrdiff_t down = stride_;
  clearance_.cells.fill([&](auto at) {
    return cell[at] * cell[at] * cell[at] /
           (left[at] * left[at + 1] * upper[at] * upper[at + down]);
  });
  const auto join = [&](Plane& joins, const Plane& between, const Plane& pair, const Plane& both,
                        std::ptrdiff_t step, std::ptrdiff_t side) {
    joins.fill([&](auto at) {
      return between[at + step] * pair[at] * pair[at + side] / (both[at] * both[at]);
    });
  };
  join(clearance_.joins.across, left, pressure_[kUpperPair], pressure_[kJoinAcross], 1, down);
  join(clearance_.joins.down, upper, pressure_[kLeftPair], pressure_[kJoinDown], down, 1);
}

void Crowding::measureSites(const Footprint& footprint) {
  const Plane& cells = footprint.cells;
  const Plane& across = footprint.joins.across;
  const Plane& downward = footprint.joins.down;
  const std::ptrdiff_t up = -stride_;
  occupancy_[kCell].fill([&](auto at) { return cells[at]; });
  if (touch_ == Touch::Yes) {
    occupancy_[kLeft].fill([&](auto at) { return across[at - 1]; });
    occupancy_[kUpper].fill([&](auto at) { return downward[at + up]; });
    return;
  }
  occupancy_[kLeft].fill([&](auto at) { return cells[at] + cells[at - 1] - across[at - 1]; });
  occupancy_[kUpper].fill([&](auto at) { return cells[at] + cells[at + up] - downward[at + up]; });
  if (touch_ == Touch::Corners) {
    occupancy_[kUpperPair].fill([&](auto at) { return across[at] + across[at + up]; });
    occupancy_[kLeftPair].fill([&](auto at) { return downward[at] + downward[at - 1]; });
    occupancy_[kJoinAcross].fill([&](auto at) { return across[at]; });
    occupancy_[kJoinDown].fill([&](auto at) { return downward[at]; });
    return;
  }
  occupancy_[kCorner].fill([&](auto at) {
    return occupancy_[kLeft][at] + occupancy_[kLeft][at + up] - downward[at + up] -
           downward[at + up - 1];
  });
}

void Crowding::update(int number, const Footprint& footprint) {
  Kind& kind = kinds_[static_cast<std::size_t>(number)];
  const auto ships = static_cast<float>(kind.ships);
  const float each = 1 / ships;
  // Equal ships all move at once, so a full step would overshoot.
  const float step = kind.ships == 1 ? 1 : 2 / (ships + 1);
  onFastPath([&] {
    measureSites(footprint);
    for (std::size_t site = 0; site < siteCount_; ++site) {
      Plane& claims = kind.claims[site];
      Plane& change = occupancy_[site];
      change.fill([&](auto at) {
        const float chance = change[at] * each;
        const float claim = chance * pressure_[site][at] / (1 + 1 / kLongestOdds - chance);
        return atMost(claim, kLongestOdds);
      });
      change.fill([&](auto at) { return step * (change[at] - claims[at]); });
      claims.add([&](auto at) { return change[at]; });
      allClaims_[site].add([&](auto at) { return ships * change[at]; });
    }
  });
}

}  // namespace battleship::expert
