#pragma once

#include <array>

#include "battleship/strategies/expert/ship_map.h"

namespace battleship::expert {

/// How many ships of some kind are expected on each cell, and on it and the next one together.
struct Footprint {
  explicit Footprint(const PlaneShape& shape) : cells(shape), joins(shape) {}

  void clear() {
    cells.clear();
    joins.clear();
  }

  Plane cells;
  PlanePair joins;
};

/// The chance that the other ships leave a spot free: the product of `cells` over its cells and
/// of `joins` over all but the last. The joins give back what neighbouring cells counted twice.
struct Clearance {
  explicit Clearance(const PlaneShape& shape) : cells(shape, 1), joins(shape, 1) {}

  Plane cells;
  PlanePair joins;
};

/// How the kinds of ship get in each other's way, as messages in a belief propagation.
///
/// Two ships clash if they share a site. Where ships may touch, the sites are cells and the joins
/// between them; where not, they are cells, their sides and their corners. Either way the sites
/// that two ships share count up, with alternating signs, to exactly 1 (Euler's formula), so the
/// product of each site's vacancy, raised to its sign, counts every clash once. This is the
/// lattice density functional of Lafuente and Cuesta, with each ship's own share taken out.
///
/// Under `touch=corners` a shared corner is no clash. There the sites are sides (+1), cells (-3),
/// two sides in line (-1) and joins (+2), which again count up to 1 for any two ships that clash.
class Crowding {
 public:
  /// Kinds from 1 are the unhit ships of that length. This one is all the wounded ships together.
  static constexpr int kWounded = 0;

  explicit Crowding(const Rules& rules);

  /// Sets how many ships each kind has. What is known about them is kept as a first guess.
  void setShips(const ShipCounts& ships, bool anyWounded);

  /// What one ship of `kind` finds, given all the others.
  [[nodiscard]] const Clearance& clearanceFor(int kind);
  /// Takes where the ships of `kind` lie, given the clearance that was last asked for.
  void update(int kind, const Footprint& footprint);

 private:
  /// The cell, its left side or join, its upper one, and its upper left corner. Under
  /// `touch=corners` the last gives way to four: the pairs of sides and the joins, each both ways.
  using Sites = std::array<Plane, 7>;

  struct Kind {
    int ships = 0;
    /// The odds that one such ship would take each site, if no other wanted it.
    Sites claims;
  };

  void clearAtSides();
  void measureSites(const Footprint& footprint);

  std::ptrdiff_t stride_;
  int longest_;
  Touch touch_;
  std::size_t siteCount_;
  std::array<Kind, kMaxShipLength + 1> kinds_;
  Sites allClaims_;
  /// One over the chance that the other ships leave each site vacant.
  Sites pressure_;
  Sites occupancy_;
  Clearance clearance_;
};

}  // namespace battleship::expert
