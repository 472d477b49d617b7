#include "battleship/strategies/placing/region.h"

#include <algorithm>

namespace battleship::placing {

/// Walks through the groups depth first, adding spots in ascending order.
class Region::Lister {
 public:
  Lister(Region& region, const SubFleets& subFleets, std::int64_t& budget)
      : region_(region), subFleets_(subFleets), budget_(budget) {}

  bool run(std::size_t spots) {
    for (std::size_t spot = 1; spot <= spots; ++spot) {
      free_[0][spot - 1] = static_cast<std::uint8_t>(spot);
      lengths_[spot] = region_.ships_[spot].length();
    }
    return extend(Group{}, 0, 0, spots);
  }

 private:
  /// Lists `group`, which has `ships` ships, and all that it leads to with its `choices` free
  /// spots.
  bool extend(const Group& group, std::size_t ships, std::size_t mix, std::size_t choices) {
    region_.groups_[mix].push_back(group);
    if (--budget_ < 0 || (choices > 0 && ships == group.size())) return false;
    for (std::size_t choice = 0; choice < choices; ++choice) {
      const std::uint8_t spot = free_[ships][choice];
      const std::size_t largerMix = mix + subFleets_.ofOneShip(lengths_[spot]);
      const int usedUp = subFleets_.hasAllOfLength(largerMix, lengths_[spot]) ? lengths_[spot] : 0;
      const Mask claimed = region_.keptClear_[spot];
      std::size_t left = 0;
      for (std::size_t later = choice + 1; later < choices; ++later) {
        const std::uint8_t other = free_[ships + 1][left] = free_[ships][later];
        left += static_cast<std::size_t>(!meet(claimed, region_.masks_[other])) &
                static_cast<std::size_t>(lengths_[other] != usedUp);
      }
      Group larger = group;
      larger[ships] = spot;
      if (!extend(larger, ships + 1, largerMix, left)) return false;
    }
    return true;
  }

  Region& region_;
  const SubFleets& subFleets_;
  std::int64_t& budget_;
  std::array<int, kSpots> lengths_{};
  /// For each depth, the spots that may still be added.
  std::array<std::array<std::uint8_t, kSpots>, Group().size() + 1> free_{};
};

bool Region::list(const Rules& rules, const SubFleets& subFleets, std::span<const Ship> spots,
                  std::int64_t& budget) {
  // A claim with a margin is at least two cells each way, so two that overlap on the outermost ring
  // overlap inside it too. Leaving that ring out fits a 12x12 board into a mask.
  const int ring = rules.touch != Touch::No ? 0 : 1;
  const int height = std::max(1, rules.rows - ring);
  const int width = std::max(1, rules.columns - ring);
  if (height * width > 128 || spots.size() >= kSpots) return false;

  const auto maskOver = [&](const Area& area) {
    __uint128_t cells = 0;
    for (int row = 0; row < height; ++row) {
      cells |= __uint128_t{area.row(row) & ((1U << width) - 1)} << row * width;
    }
    return Mask{static_cast<std::uint64_t>(cells), static_cast<std::uint64_t>(cells >> 64)};
  };
  for (std::size_t spot = 1; spot <= spots.size(); ++spot) {
    const Ship& ship = ships_[spot] = spots[spot - 1];
    const GridPosition bow = ship.bow();
    const Ship claim(
        GridPosition::at(std::max(0, bow.rowIndex() - ring), std::max(0, bow.columnIndex() - ring)),
        ship.stern());
    masks_[spot] = maskOver(claim.occupiedArea());
    keptClear_[spot] =
        rules.touch == Touch::Corners ? maskOver(ship.areaWithSides()) : masks_[spot];
  }
  groups_.resize(subFleets.size());
  return Lister(*this, subFleets, budget).run(spots.size());
}

}  // namespace battleship::placing
