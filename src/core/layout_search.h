#pragma once

#include <cstdint>
#include <string_view>

#include "battleship/core/fleet.h"
#include "battleship/core/opponent_grid.h"
#include "battleship/core/position.h"
#include "battleship/core/random.h"

namespace battleship {

/// Fitting ships is hard in general, so a search may run out of work before it knows.
enum class Verdict : std::uint8_t { Possible, Impossible, Undecided };

struct FoundLayout {
  Verdict verdict;
  /// A legal fleet that gives all the answers, names included, when the verdict is `Possible`.
  Fleet fleet;
  /// How much of the budget was used.
  std::int64_t steps = 0;
};

/// Budgets count positions visited, at some two million a second.
inline constexpr std::int64_t kAnswerBudget = 100'000;
inline constexpr std::int64_t kRulesBudget = 2'000'000;

/// Looks for any one layout that fits the answers in `grid`. With `random` it tries ships in a
/// shuffled order, which varies the layout but does not make it uniform.
[[nodiscard]] FoundLayout findLayout(const OpponentGrid& grid, std::int64_t budget = kAnswerBudget,
                                     Random* random = nullptr);

/// The same for a well-formed position.
[[nodiscard]] FoundLayout findLayout(const Position& position, std::int64_t budget = kAnswerBudget,
                                     Random* random = nullptr);

/// For each length, how many ships may be afloat.
struct ShipsAfloat {
  ShipCounts fewest;
  ShipCounts most;

  friend bool operator==(const ShipsAfloat&, const ShipsAfloat&) = default;
};

/// The range over the layouts of a position that some fleet fits. Where a search runs out of work,
/// the range may be wider than the truth, but never narrower.
[[nodiscard]] ShipsAfloat shipsAfloatIn(const Position& position);

/// Throws `InputError` unless `findLayout` finds a fleet for `rules` within `kRulesBudget`.
void requireFleetFits(const Rules& rules);

/// `Rules::parse`, then `requireFleetFits`: for rules that a user gives.
[[nodiscard]] Rules playableRules(std::string_view text);

}  // namespace battleship
