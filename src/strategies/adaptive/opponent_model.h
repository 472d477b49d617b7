#pragma once

#include <string>
#include <vector>

#include "battleship/core/random.h"
#include "battleship/strategies/adaptive/old_fleets.h"
#include "battleship/strategies/adaptive/placement_mixture.h"

namespace battleship::adaptive {

/// Models how one opponent places their fleets, and corrects the current game's odds to match.
class OpponentModel {
 public:
  explicit OpponentModel(const Rules& rules);
  OpponentModel(const OpponentModel&) = delete;
  OpponentModel& operator=(const OpponentModel&) = delete;

  void learn(const PastGame& game);
  /// Returns up to three sentences that tell the opponent their habits.
  [[nodiscard]] std::vector<std::string> noticed() const;

  [[nodiscard]] const Spots& spots() const { return spots_; }
  [[nodiscard]] double chanceOfEvasion() const { return mixture_.habits().chanceOfEvasion(); }

  void newGame();
  /// Turns `odds`, each spot's probability for a uniform fleet that gives the answers in `grid`,
  /// into its probability for this opponent's fleet.
  [[nodiscard]] SpotValues correct(const OpponentGrid& grid, const SpotValues& odds);
  [[nodiscard]] const SpotValues& oddsAroundWrecks() const { return mixture_.oddsAroundWrecks(); }

 private:
  void observeNewShots(const OpponentGrid& grid);
  void rebalance(SpotValues& chances, const SpotValues& odds, const Area& hits) const;

  Spots spots_;
  PlacementMixture mixture_;
  OldFleets oldFleets_;
  int repeats_ = 0;
  int fleets_ = 0;

  // These follow the current game, and give the likelihood of its answers if the fleet is new.
  std::size_t shotsSeen_ = 0;
  Area hitsSeen_;
  SpotValues lastChances_;
  double likelihoodIfNew_ = 1;
};

}  // namespace battleship::adaptive
