#pragma once

#include <cstdint>
#include <vector>

#include "battleship/strategies/expert/crowding.h"

namespace battleship::expert {

/// Close estimates of the odds in microseconds. It lists the ways to cover the hits, and lets each
/// other ship see the average of the rest. Each estimate starts from the last, so use one for a
/// game.
class MeanField {
 public:
  /// This is enough work to list some ten thousand ways to cover the hits.
  static constexpr std::int64_t kCoverWork = 1'000'000;

  explicit MeanField(const Rules& rules, std::int64_t coverWork = kCoverWork);

  /// False, leaving `map` undefined, if the hits can be covered in no way or in too many.
  [[nodiscard]] bool estimate(const Puzzle& puzzle, int rounds, ShipMap& map);

  /// Roughly how many layouts the last estimate stands for.
  [[nodiscard]] double layouts() const { return layouts_; }

 private:
  struct Cover {
    /// Indexes into `ShipMap::wounded`.
    InlineList<std::uint16_t, kMaxShips> ships;
    ShipCounts rest;
  };

  /// What is known of the unhit ships of one length.
  struct Unhit {
    /// 1 at the bow of each spot.
    PlanePair allowed;
    double spots = 0;
    /// The share of those spots that the other ships leave free.
    double fit = 1;
    double expectedShips = 0;
  };

  [[nodiscard]] bool listCovers(const Puzzle& puzzle, ShipMap& map);
  [[nodiscard]] bool weighCovers(ShipMap& map);
  void spreadWounded(const ShipMap& map);
  void spreadUnhit(int length, PlanePair& bows);

  std::int64_t coverWork_;
  PlaneShape shape_;
  Crowding crowding_;
  Footprint footprint_;
  PerLength<Unhit> unhit_;
  ShipCounts ships_;
  /// By length and number, the ways to place unhit ships.
  PerLength<std::array<double, kMaxShips + 1>> ways_;
  std::vector<Cover> covers_;
  std::vector<double> clearances_;
  std::vector<double> weights_;
  double layouts_ = 0;
};

}  // namespace battleship::expert
