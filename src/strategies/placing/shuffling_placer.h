#pragma once

#include <memory>

#include "battleship/strategies/placer.h"

namespace battleship::placing {

/// For rules too tight to sample exactly: it finds some layouts by search, and shuffles one by a
/// Markov chain. The chain tends to uniform, but may not reach every layout. Throws `InputError`
/// if it finds none.
[[nodiscard]] std::unique_ptr<Placer> makeShufflingPlacer(const Rules& rules);

}  // namespace battleship::placing
