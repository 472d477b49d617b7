#pragma once

#include <array>
#include <cstdint>

#include "battleship/core/fleet.h"

namespace battleship::adaptive {

/// The rest of a ship's fleet, as far as it is known.
struct KnownShips {
  /// The cells that are known to hold a ship. Any of the ship's own cells are ignored.
  Area cells{};
  /// The other ships whose whole position is known.
  Fleet ships{};
};

/// The ways in which a ship relates to the others. Each sorts placements into categories, of which
/// 0 means that there is no ship to compare with, unless it says otherwise.
enum Relation : std::uint8_t {
  kContact,      ///< 0 if it touches no other, 1 if only at a corner, and 2 if at a side.
  kPacking,      ///< How much of the water around it also lies around others, from 1 for none to 7.
  kDistance,     ///< The gap to the nearest: 1 for up to one cell, 2 for up to three, 3 for more.
  kAlignment,    ///< 1 if it is parallel to most of the others, 2 if it is not, and 0 for a tie.
  kBigPacking,   ///< `kPacking` with the big ships alone, for big ships and then for the rest.
  kBigDistance,  ///< The same for `kDistance`.
  kPackingByLength,  ///< `kPacking` for each length in turn.
  kRelationCount,
};

/// A category for each `Relation`.
using Relations = std::array<std::uint8_t, kRelationCount>;

[[nodiscard]] Relations relationsOf(const Rules& rules, const Ship& ship, const KnownShips& others);
/// Returns the category of `kContact` alone.
[[nodiscard]] std::uint8_t contactOf(const Ship& ship, const Area& cells);

/// A ship is big if it is longer than the mean of its fleet.
[[nodiscard]] inline int shortestBigLength(const Rules& rules) {
  return rules.fleet.cells() / rules.fleet.ships() + 1;
}

}  // namespace battleship::adaptive
