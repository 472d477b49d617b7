#pragma once

#include <memory>

#include "battleship/core/fleet.h"
#include "battleship/core/random.h"
#include "battleship/strategies/placer.h"

namespace battleship::placing {

/// Draws fleets by rejection. Every layout is equally likely to come out of a try, and a try that
/// fails is given up whole, so the fleets are exactly uniform.
class Sampler {
 public:
  virtual ~Sampler() = default;

  /// Makes `triesPerBatch` tries. If any succeeds, it returns true and sets `fleet` to the first.
  [[nodiscard]] virtual bool tryBatch(Random& random, Fleet& fleet) const = 0;
  [[nodiscard]] virtual int triesPerBatch() const = 0;
};

/// Draws each ship on its own. Null if some ship is too long for the board.
[[nodiscard]] std::unique_ptr<Sampler> makeShipSampler(const Rules& rules);

/// For crowded boards, where ships drawn on their own nearly always clash. It cuts the board into
/// bands both ways, nine regions at most, and draws a whole legal group of ships for each region,
/// so only clashes across a border cost a try. Null if the groups are too many to list in some
/// milliseconds, or if no choice of them adds up to the fleet.
[[nodiscard]] std::unique_ptr<Sampler> makeRegionSampler(const Rules& rules, int bandsDown,
                                                         int bandsAcross);

/// For rules too tight to sample exactly: it finds some layouts by search, and shuffles one by a
/// Markov chain. The chain tends to uniform, but may not reach every layout. Throws `InputError`
/// if it finds none.
[[nodiscard]] std::unique_ptr<Placer> makeShufflingPlacer(const Rules& rules);

}  // namespace battleship::placing
