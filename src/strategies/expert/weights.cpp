#include "battleship/strategies/expert/policy.h"

namespace battleship::expert {
namespace {

// Each table is written by bench/tune_expert/regenerate.
constexpr Weights kClassic{{
#include "battleship/strategies/expert/weights/classic.inc"
}};
constexpr Weights kOpen{{
#include "battleship/strategies/expert/weights/open.inc"
}};
constexpr Weights kGerman{{
#include "battleship/strategies/expert/weights/german.inc"
}};
constexpr Weights kRussian{{
#include "battleship/strategies/expert/weights/russian.inc"
}};

}  // namespace

const Weights& weightsFor(const Rules& rules) {
  if (rules.touch != Touch::Yes) return rules.fleet[1] > 0 ? kRussian : kGerman;
  return rules.fleet.ships() <= 7 ? kClassic : kOpen;
}

}  // namespace battleship::expert
