#pragma once

#include <functional>
#include <memory>

#include "battleship/strategies/strategy.h"
#include "battleship/training/observation.h"

// A policy is a function from an observation to an action. These turn a strategy into one, and one
// into a strategy.

namespace battleship::training {

/// A policy that fires at one cell so often in a game is stuck. One that fires at random, with no
/// regard to the board, ends every game long before.
inline constexpr int kMaxShotsAtACell = 100;
/// Throws `InputError`.
[[noreturn]] void refuseStuckPolicy(GridPosition cell);

/// The action of `strategy` after some order of shots that gives the observation, drawn among its
/// readings. Once the game is over, it is 0. Throws `InputError` if no fleet fits.
[[nodiscard]] int actionOf(Strategy& strategy, const Rules& rules, const Observation& observation,
                           Random& random);

/// It must return an action that is on the board.
using Policy = std::function<int(const Observation&)>;
/// Gives the policy for one game, which is to take its chance from `seed`.
using PolicyForGame = std::function<Policy(std::uint64_t seed)>;

/// Within a salvo, the policy sees the cells already called as misses, or as hits where they must
/// be. If it names a cell that is shot, it is asked again, and once it is stuck the strategy throws
/// `InputError`.
[[nodiscard]] std::unique_ptr<Strategy> strategyOf(PolicyForGame policyForGame);

}  // namespace battleship::training
