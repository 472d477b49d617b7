#pragma once

#include <array>
#include <vector>

#include "battleship/core/opponent_grid.h"
#include "battleship/strategies/adaptive/habits.h"
#include "battleship/strategies/adaptive/phases.h"

namespace battleship::adaptive {

/// A mixture model of how the opponent places a new fleet. Its components are uniform placement,
/// their habits at each period, and their habits times a
/// bias that lasts a single game, such as for the edge.
///
/// Each component says how much likelier than a uniform placer it is to take a spot, given the
/// ships before it. The product over a fleet is the component's likelihood ratio. A finished game
/// updates the mixture's weights by it, and the game in progress does so with each sunken ship.
class PlacementMixture {
 public:
  static constexpr std::size_t kCount = 13;
  using Values = std::array<double, kCount>;

  explicit PlacementMixture(const Spots& spots);
  PlacementMixture(const PlacementMixture&) = delete;
  PlacementMixture& operator=(const PlacementMixture&) = delete;

  /// The game's `opponentFleet` is legal. One that is not `isNew` says nothing more of habits.
  void learn(const PastGame& game, bool isNew);
  /// Counts a game that teaches nothing, so that habits which take turns stay in step.
  void skipGame();
  /// The habits of all games.
  [[nodiscard]] const Habits& habits() const { return habits_.due(1); }

  void newGame();
  /// Returns the factor by which each spot is likelier for this opponent than `odds` say. `odds`
  /// are those of a uniform fleet that gives the answers in `grid`.
  [[nodiscard]] SpotValues weights(const OpponentGrid& grid, const SpotValues& odds);
  /// The odds of a uniform fleet that has the sunken ships which `weights` last saw.
  [[nodiscard]] const SpotValues& oddsAroundWrecks() const { return game_.odds; }

 private:
  /// What follows from knowing some ships of a fleet, and nothing else.
  struct Partial {
    KnownShips known;
    /// Each component's probability.
    Values posterior;
    /// By spot, for the ships that are left. Spots that are not free have odds of 0.
    SpotValues odds{};
    std::vector<Relations> relations{};
    std::vector<Values> weights{};
    /// The mean of `weights` under `odds`.
    PerLength<Values> means{};
  };

  void weighSpots();
  [[nodiscard]] bool followsGameBias(std::size_t spot) const;
  [[nodiscard]] Values weightsOf(std::size_t spot, const Relations& relations) const;
  /// Computes the rest of `game_` from its known ships and its odds.
  void weighFreeSpots();
  void addShip(const Ship& ship);
  [[nodiscard]] Choice choiceOf(const Ship& ship) const;

  const Spots& spots_;
  SpotValues emptyBoardOdds_;
  History history_;
  Phases<Habits> habits_;
  /// The mixture's weights, as the decayed number of earlier fleets that each component explains.
  Values counts_;
  Values priors_{};
  /// The part of each spot's weights that does not depend on the other ships. It is made when it
  /// is first needed after `learn`.
  std::vector<Values> spotWeights_;
  Partial game_{};
};

}  // namespace battleship::adaptive
