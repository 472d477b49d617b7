#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/play/player.h"
#include "battleship/record/match_log.h"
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

/// Older games would have faded from a learner's memory anyway.
inline constexpr std::size_t kMaxGamesRecalled = 100;

/// What a learner needs to be the same in two matches: all the rules but that of turns.
[[nodiscard]] std::string rulesKey(Rules rules);
/// Whether the match is finished, its log is sound, and its rules have that key.
[[nodiscard]] bool isRecalled(const MatchLog& log, const std::string& rules);

/// A finished match as the opponent of `side` saw it.
[[nodiscard]] PastGame gameAgainst(const MatchRecord& record, Side side);

/// The player `STRATEGY[/PLACER]`. If it learns, it starts from `memory`, or from nothing if that
/// cannot be read.
[[nodiscard]] std::unique_ptr<Player> makeRememberingPlayer(const Registry& registry,
                                                            std::string_view spec, Memory memory);

/// One to three sentences for the opponent: what `adaptive` has noticed in those games.
[[nodiscard]] std::vector<std::string> noticedHabits(const Memory& memory, const Rules& rules);

}  // namespace battleship
