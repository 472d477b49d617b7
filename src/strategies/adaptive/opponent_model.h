#pragma once

#include <string>
#include <vector>

#include "battleship/core/random.h"
#include "battleship/strategies/adaptive/explanations.h"
#include "battleship/strategies/adaptive/old_fleets.h"

namespace battleship::adaptive {

/// All that is known of how one opponent places, and what follows from it for the game in progress.
class OpponentModel {
 public:
  explicit OpponentModel(const Rules& rules);
  OpponentModel(const OpponentModel&) = delete;
  OpponentModel& operator=(const OpponentModel&) = delete;

  void learn(const PastGame& game);
  /// Up to three sentences for the opponent, if there is anything to tell.
  [[nodiscard]] std::vector<std::string> noticed() const;

  [[nodiscard]] const Spots& spots() const { return spots_; }
  [[nodiscard]] double chanceOfStudy() const { return habits_.chanceOfStudy(); }

  void newGame();
  /// Turns each spot's chance for a uniform fleet that gives the answers in `grid` into its chance
  /// for this opponent's fleet.
  [[nodiscard]] SpotValues correct(const OpponentGrid& grid, const SpotValues& odds);

 private:
  void observeNewShots(const OpponentGrid& grid);
  void rebalance(SpotValues& chances, const SpotValues& odds, const Area& hits) const;

  Spots spots_;
  Habits habits_;
  Explanations explanations_;
  OldFleets oldFleets_;
  int repeats_ = 0;
  int fleets_ = 0;

  // Of the game in progress, and for a fleet that is new.
  std::size_t shotsSeen_ = 0;
  Area hitsSeen_;
  SpotValues lastChances_;
  double chanceOfAnswers_ = 1;
};

}  // namespace battleship::adaptive
