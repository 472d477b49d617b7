#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/play/player.h"
#include "battleship/record/match_record.h"
#include "battleship/strategies/past_game.h"
#include "battleship/strategies/registry.h"

namespace battleship {

/// Where a learner finds what it knows of one opponent. Either function may throw
/// `std::runtime_error`.
struct Memory {
  /// Their games under those rules, whatever the turns, oldest first.
  std::function<std::vector<PastGame>(const Rules&)> games;
  /// How often they have asked to be forgotten.
  std::function<int()> timesForgotten = [] { return 0; };
};

/// A finished match as the opponent of `side` saw it.
[[nodiscard]] PastGame gameAgainst(const MatchRecord& record, Side side);

/// The player `STRATEGY[/PLACER]`. If it learns, it starts from `memory`, or from nothing if that
/// cannot be read.
[[nodiscard]] std::unique_ptr<Player> makeRememberingPlayer(const Registry& registry,
                                                            std::string_view spec, Memory memory);

/// One to three sentences for the opponent: what `adaptive` has noticed in those games.
[[nodiscard]] std::vector<std::string> noticedHabits(const Memory& memory, const Rules& rules);

}  // namespace battleship
