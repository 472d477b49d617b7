#pragma once

#include <cstdint>
#include <string>

#include "battleship/core/match.h"
#include "battleship/play/player.h"

namespace battleship {

/// A finished game. With the rules, the fleets and the calls give every answer.
struct RefereedGame {
  using Calls = InlineList<GridPosition, kMaxCells>;

  /// Empty for a side that had placed no legal fleet when the game ended.
  PerSide<Fleet> fleets;
  /// Each side's legal calls in order, with the part of a winning salvo that got no answer.
  PerSide<Calls> calls;
  /// Answered shots.
  PerSide<int> shots;
  Outcome outcome{};
  /// After a forfeit, what the loser did wrong.
  std::string fault;
};

/// Plays one game with no screen, side `A` moving first. A `PlayerFault`, an illegal fleet or an
/// illegal shot forfeits it. The referee allocates nothing, except to explain a forfeit.
[[nodiscard]] RefereedGame refereeGame(const Rules& rules, const PerSide<Player*>& players,
                                       const PerSide<std::uint64_t>& seeds);

}  // namespace battleship
