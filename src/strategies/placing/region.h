#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "battleship/core/fleet.h"
#include "battleship/strategies/sub_fleets.h"

namespace battleship::placing {

/// The cells that some ships claim, on a board of up to about 128.
using Mask [[gnu::vector_size(16)]] = std::uint64_t;

[[nodiscard]] inline bool meet(Mask left, Mask right) {
  const Mask both = left & right;
  return (both[0] | both[1]) != 0;
}

/// Some of a board's spots, and every legal group of ships on them.
class Region {
 public:
  /// Each ship's spot, counted from 1, and then zeros.
  using Group = std::array<std::uint8_t, 8>;

  /// Takes one from `budget` for each group. False if that runs out, or if the board, the spots or
  /// a group are too large for the types above.
  [[nodiscard]] bool list(const Rules& rules, const SubFleets& subFleets,
                          std::span<const Ship> spots, std::int64_t& budget);

  [[nodiscard]] std::span<const Group> groupsOf(std::size_t mix) const { return groups_[mix]; }

  [[nodiscard]] Mask maskOf(const Group& group) const { return unionOf(masks_, group); }
  [[nodiscard]] Mask keptClearBy(const Group& group) const { return unionOf(keptClear_, group); }

  void addShips(const Group& group, Fleet& fleet) const {
    for (const std::uint8_t spot : group) {
      if (spot != 0) fleet.add(ships_[spot]);
    }
  }

 private:
  class Lister;
  static constexpr std::size_t kSpots = 256;

  [[nodiscard]] static Mask unionOf(const Mask* bySpot, const Group& group) {
    Mask mask{};
#pragma GCC unroll 8
    for (const std::uint8_t spot : group) mask |= bySpot[spot];
    return mask;
  }

  Mask masks_[kSpots]{};
  /// The same, except under `touch=corners`: there masks show overlaps only, and this adds sides.
  Mask keptClear_[kSpots]{};
  std::array<Ship, kSpots> ships_;
  std::vector<std::vector<Group>> groups_;
};

}  // namespace battleship::placing
