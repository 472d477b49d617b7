#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "battleship/strategies/expert/estimator.h"
#include "battleship/strategies/expert/policy.h"
#include "battleship/strategies/odds/symmetry.h"
#include "battleship/strategies/strategy.h"

namespace battleship::expert {

struct SearchLimits {
  EstimatorLimits estimator{.rounds = 4, .endgameLayouts = 2000, .samplingWork = 5'000'000};
  /// How many layouts a move plays out, summed over its candidates, and the bounds on those. With
  /// no work allowed, the policy plays the endgame too.
  std::size_t playoutWork = 8000;
  std::size_t fewestPlayouts = 4;
  std::size_t mostPlayouts = 16;
  /// An endgame with up to this many cells is solved outright.
  std::size_t solvedCells = 10;
};

/// Changes `map`, the odds for a uniform fleet on the board as `turn` shows it, to those for a
/// known opponent. Returns how far the tuning for uniform fleets still holds, from 0 to 1.
using Correction = std::function<float(ShipMap& map, const odds::Symmetry& turn, bool isEndgame)>;

/// The `expert` strategy: a tuned policy on the odds of whole fleets, then a search of the endgame.
class Expert final : public Strategy {
 public:
  Expert(const Rules& rules, const Weights& weights, const SearchLimits& limits = {},
         Correction correction = {});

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
  SearchLimits limits_;
  Correction correction_;
  /// Ties go to the first cell, which plays better than chance. To vary its play all the same, it
  /// sees each game through a random symmetry.
  odds::Symmetry symmetry_;
  OpponentGrid view_;
  Estimator estimator_;
  Policy policy_;
  /// What the solver made of positions on a tiny board. It depends on the shots alone, so keeping
  /// it between games saves time and changes no move.
  std::map<std::string, std::optional<GridPosition>> solved_;
  /// For answers that no fleet allows, and boards too tight to find a layout on.
  std::unique_ptr<Strategy> fallback_;
};

/// The limits of `expert` under `rules`.
[[nodiscard]] SearchLimits limitsFor(const Rules& rules);

/// These make a game several times quicker, and a few tenths of a shot longer.
inline constexpr SearchLimits kQuickLimits{
    .estimator = {.rounds = 2, .endgameLayouts = 100, .samplingWork = 50'000, .coverWork = 50'000},
    .playoutWork = 0};

}  // namespace battleship::expert
