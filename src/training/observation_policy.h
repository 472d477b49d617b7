#pragma once

#include <functional>
#include <memory>

#include "battleship/strategies/strategy.h"
#include "battleship/training/observation.h"

// A policy is a function from an observation to an action. These turn a strategy into one, and one
// into a strategy.

namespace battleship::training {

/// The action of `strategy` after some order of shots that gives the observation, drawn among its
/// readings. Once the game is over, it is 0. A strategy draws a pattern for a whole game, so
/// `gameSeed` should stay the same through one. Throws `InputError` if no fleet fits.
[[nodiscard]] int actionOf(Strategy& strategy, const Rules& rules, const Observation& observation,
                           std::uint64_t gameSeed, Random& random);

using Policy = std::function<int(const Observation&)>;
/// Gives the policy for one game, which is to take its chance from `seed`.
using PolicyForGame = std::function<Policy(std::uint64_t seed)>;

/// Within a salvo, the policy sees the cells already called as misses, or as hits where they must
/// be. The strategy throws `InputError` for an action that is off the board, or shot on the board
/// shown.
[[nodiscard]] std::unique_ptr<Strategy> strategyOf(PolicyForGame policyForGame);

}  // namespace battleship::training
