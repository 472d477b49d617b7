#pragma once

#include "battleship/core/opponent_grid.h"
#include "battleship/core/random.h"
#include "battleship/strategies/adaptive/spots.h"

namespace battleship::adaptive {

/// Bends a shooter's odds, so that no spot is always the last that it searches. A shooter that
/// follows the odds leaves the cells that few spots cross to the end: the corners, the edge and the
/// lanes between wrecks. Whoever knows that can hide a small ship there. These functions change
/// only the spots of unhit ships, since near a hit they would waste shots.
class Hedge {
 public:
  explicit Hedge(const Spots& spots) : spots_(spots), noise_(spots.size()) {}

  /// Draws the noise of a new game.
  void newGame(Random& random);

  /// Favours some regions of the board at random. A `strength` of 1 changes a spot's odds by a
  /// factor of up to about three.
  void addNoise(SpotValues& chances, const OpponentGrid& grid, double strength) const;

  /// Treats the shortest ship afloat as if it covered every cell outside the wrecks equally often.
  /// `odds` are those of a uniform fleet with the same wrecks, and `strength` is from 0 to 1.
  void equalise(SpotValues& chances, const OpponentGrid& grid, const SpotValues& odds,
                double strength) const;

 private:
  /// Multiplies the chances of one length by `factorOf(spot)`, and keeps their sum.
  template <typename FactorOf>
  void scale(SpotValues& chances, const OpponentGrid& grid, int length, FactorOf factorOf) const;
  [[nodiscard]] SpotValues evenCover(const SpotValues& odds, int length) const;

  const Spots& spots_;
  /// This lies between -1 and 1, and differs little between spots that lie close together.
  SpotValues noise_;
};

}  // namespace battleship::adaptive
