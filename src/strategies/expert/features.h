#pragma once

#include <array>

#include "battleship/strategies/expert/ship_map.h"
#include "battleship/strategies/expert/vertex_cover.h"

namespace battleship::expert {

/// What may make a cell a good shot, each from 0 to about 1. A name with a count stands for that
/// many features in a row. "The shortest" is among unhit ships of two cells or more.
enum Feature : std::size_t {
  kChance,  ///< Of a hit, as a share of the best on offer.
  kChanceSquared,
  kSinking,                ///< The chance of a sinking.
  kSinkingDoubt,           ///< How much a hit's answer would tell, by sinking or not.
  kUnhit,                  ///< 5: the chance of an unhit ship of each length.
  kWounded = kUnhit + 5,   ///< 4: the chance of a wounded ship of each length from 2.
  kHeat = kWounded + 4,    ///< 3: the chance of the shortest, the next longer and the longest.
  kRarity = kHeat + 3,     ///< 3: the same, with more weight on spots that few good shots cross.
  kInCover = kRarity + 3,  ///< In a smallest set of shots that must hit a two-cell ship.
  kInCoverHeat,
  kLattice,  ///< 3: on a diagonal lattice of step 2, 3 or 4 that has few cells left.
  kCrossing = kLattice + 3,  ///< Unhit ships may lie both ways here.
  kOverlap,                  ///< The ships that it would find, other good shots would find too.
  kOpenWater,                ///< Those ships have much open water around them.
  kAroundUnhit,              ///< 4: the chance of unhit ships at four distances.
  kAroundShortest = kAroundUnhit + 4,  ///< 4: the same for the shortest.
  kAroundOpen = kAroundShortest + 4,   ///< 2: cells beside it and at its corners are still open.
  kAroundWounded = kAroundOpen + 2,    ///< 2: the chance of wounded ships there.
  kAroundCover = kAroundWounded + 2,   ///< 2: those cells are `kInCover`.
  kBesideUnhit = kAroundCover + 2,  ///< The number of unhit ships expected to lie right beside it.
  kBesideUnhitSquared,
  kBesideWounded,
  kOneCellHeat,    ///< The chance of a one-cell ship, as a share of its best.
  kBesideOneCell,  ///< The number of those expected to lie right beside it.
  kReveal,         ///< 2: the water shown by sinking the one-cell or longer ship that it may find.
  kFeatureCount = kReveal + 2,
};

/// Measures every feature of every cell.
class Features {
 public:
  explicit Features(const Rules& rules);

  void measure(const ShipMap& map, const Area& hits);

  [[nodiscard]] const Plane& operator[](std::size_t feature) const { return planes_[feature]; }

  /// The chance of a hit at each cell not yet shot.
  [[nodiscard]] const Plane& chance() const { return chance_; }
  /// 1 where an unhit ship may be.
  [[nodiscard]] const Plane& open() const { return open_; }
  [[nodiscard]] const Plane& unhitChance(int length) const { return unhit_[length]; }
  [[nodiscard]] float unhitShips(int length) const { return unhitShips_[length]; }
  /// Whether a wounded ship is likely to be afloat.
  [[nodiscard]] bool isChasing() const { return isChasing_; }
  /// The fewest shots that must hit a two-cell ship.
  [[nodiscard]] int coverSize() const { return coverSize_; }

 private:
  void measureWounded(const ShipMap& map, const Area& hits);
  void measureUnhit(const ShipMap& map);
  void measureBeside(const ShipMap& map);
  void measureReveals(const ShipMap& map);
  void measureByRank(const ShipMap& map);
  void measureLattice(int length, Plane& feature) const;
  void measureNeighbours(const Plane& source, std::size_t first, std::size_t count);
  /// Adds to `result` each spot's chance times `scale` of the mean of `source` over its cells.
  template <typename Scale>
  void addAlongSpots(const ShipMap& map, int length, const Plane& source, Plane& result,
                     Scale scale);

  Rules rules_;
  PlaneShape shape_;
  VertexCover cover_;
  std::array<Plane, kFeatureCount> planes_;
  Plane chance_;
  Plane wounded_;
  PerLength<Plane> unhit_;
  /// The chance of any unhit ship, as a share of the highest.
  Plane anyUnhit_;
  Plane open_;
  Plane scratch_;
  Plane flanks_;
  PlanePair lying_;
  PerLength<float> unhitShips_;
  float unhitScale_ = 0;
  bool isChasing_ = false;
  int coverSize_ = 0;
};

}  // namespace battleship::expert
