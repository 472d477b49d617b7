#pragma once

#include <memory>

#include "battleship/strategies/expert/policy.h"
#include "battleship/strategies/expert/survey.h"
#include "battleship/strategies/odds/symmetry.h"
#include "battleship/strategies/strategy.h"

namespace battleship::expert {

/// The `expert` strategy: a tuned policy on the odds of whole fleets, then a search of the endgame.
class Expert final : public Strategy {
 public:
  explicit Expert(const Rules& rules);

  void newGame(Random& random) override;
  [[nodiscard]] GridPosition chooseShot(const OpponentGrid& grid, const Area& called,
                                        Random& random) override;

 private:
  [[nodiscard]] std::optional<GridPosition> chooseInView(const Area& called, Random& random);
  [[nodiscard]] GridPosition search(Endgame& endgame, std::vector<Candidate> candidates);

  Rules rules_;
  const Weights& weights_;
  /// Ties go to the first cell, which plays better than chance. To vary its play all the same, it
  /// sees each game through a random symmetry.
  odds::Symmetry turn_;
  OpponentGrid view_;
  Survey survey_;
  Policy policy_;
  /// The first shot, where that takes a search: it is the same in every game.
  std::optional<GridPosition> opening_;
  /// For answers that no fleet allows, and boards too tight to find a layout on.
  std::unique_ptr<Strategy> fallback_;
};

}  // namespace battleship::expert
