#pragma once

#include <map>
#include <memory>
#include <string>

#include "battleship/strategies/expert/policy.h"
#include "battleship/strategies/expert/survey.h"
#include "battleship/strategies/odds/symmetry.h"
#include "battleship/strategies/strategy.h"

namespace battleship::expert {

struct Settings {
  Reach reach{.rounds = 4, .endgameLayouts = 2000, .samplingWork = 5'000'000};
  /// How many layouts a move plays out, summed over its candidates, and the bounds on those.
  std::size_t playoutWork = 8000;
  std::size_t fewestPlayouts = 4;
  std::size_t mostPlayouts = 16;
  /// An endgame with up to this many cells is solved outright.
  std::size_t solvedCells = 10;
};

/// The `expert` strategy: a tuned policy on the odds of whole fleets, then a search of the endgame.
class Expert final : public Strategy {
 public:
  Expert(const Rules& rules, const Weights& weights, const Settings& settings = {});

  void newGame(Random& random) override;
  [[nodiscard]] GridPosition chooseShot(const OpponentGrid& grid, const Area& called,
                                        Random& random) override;

 private:
  [[nodiscard]] std::optional<GridPosition> chooseInView(const Area& called, Random& random);
  [[nodiscard]] std::optional<GridPosition> solvedShot(Endgame& endgame);
  [[nodiscard]] GridPosition bestPlayedOut(Endgame& endgame,
                                           std::vector<Candidate> candidates) const;

  Rules rules_;
  Weights weights_;
  Settings settings_;
  /// Ties go to the first cell, which plays better than chance. To vary its play all the same, it
  /// sees each game through a random symmetry.
  odds::Symmetry turn_;
  OpponentGrid view_;
  Survey survey_;
  Policy policy_;
  /// What the solver made of positions on a tiny board. It depends on the shots alone, so keeping
  /// it between games saves time and changes no move.
  std::map<std::string, std::optional<GridPosition>> solved_;
  /// For answers that no fleet allows, and boards too tight to find a layout on.
  std::unique_ptr<Strategy> fallback_;
};

}  // namespace battleship::expert
