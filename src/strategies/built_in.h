#pragma once

#include <memory>

#include "battleship/core/rules.h"
#include "battleship/strategies/placer.h"
#include "battleship/strategies/strategy.h"

namespace battleship {

// The registry describes each of these in a line.

[[nodiscard]] std::unique_ptr<Strategy> makeRandomStrategy(const Rules& rules);
[[nodiscard]] std::unique_ptr<Strategy> makeDfsStrategy(const Rules& rules);
[[nodiscard]] std::unique_ptr<Strategy> makeParityStrategy(const Rules& rules);
[[nodiscard]] std::unique_ptr<Strategy> makeDensityStrategy(const Rules& rules);
[[nodiscard]] std::unique_ptr<Strategy> makeDfsDensityStrategy(const Rules& rules);
[[nodiscard]] std::unique_ptr<Strategy> makeExpertStrategy(const Rules& rules);
[[nodiscard]] std::unique_ptr<Strategy> makeAdaptiveStrategy(const Rules& rules);
/// `adaptive` with less search, for trial games.
[[nodiscard]] std::unique_ptr<Strategy> makeQuickAdaptiveStrategy(const Rules& rules);
/// `density` as it runs on a processor without AVX2. It fires the same shots.
[[nodiscard]] std::unique_ptr<Strategy> makePortableDensityStrategy(const Rules& rules);

[[nodiscard]] std::unique_ptr<Placer> makeUniformPlacer(const Rules& rules);
[[nodiscard]] std::unique_ptr<Placer> makeHiddenPlacer(const Rules& rules);
[[nodiscard]] std::unique_ptr<Placer> makeAdaptivePlacer(const Rules& rules);

}  // namespace battleship
