#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/play/game_state.h"

namespace battleship::ui {

// What the plain and the full-screen front end both say about a game, and to whom.

[[nodiscard]] bool isHotSeat(const GameState& state);
[[nodiscard]] bool hasPerson(const GameState& state);
[[nodiscard]] bool hasPeer(const GameState& state);
/// The person who must place or fire now.
[[nodiscard]] std::optional<Side> personToAct(const GameState& state);
/// Whose view to show: a person's if there is one, or else that of a bot on this machine.
[[nodiscard]] Side homeSide(const GameState& state);
/// Whose turn it is, while the match is on.
[[nodiscard]] Side shooter(const Match& match);
/// A seed for "place at random" that differs for each side and round.
[[nodiscard]] std::uint64_t placingSeed(std::uint64_t seed, const GameState& state, Side side);
/// Rounded up, and never negative.
[[nodiscard]] int secondsUntil(GameState::Time deadline);

/// "Your" for the only person here, and otherwise "Ann's".
[[nodiscard]] std::string whose(const GameState& state, Side side);
/// "You fire at B7: miss." Nothing for an event that needs no telling.
[[nodiscard]] std::optional<std::string> tell(const GameState& state, const Event& event);
[[nodiscard]] std::string tell(const GameState& state, const Message& message);
/// "You win: Ann resigned." The game has its `end`.
[[nodiscard]] std::string tellResult(const GameState& state);
/// Whether a network match's result is proved, and its fingerprint. The game has its `end`.
[[nodiscard]] std::vector<std::string> tellFairPlay(const GameState& state);
/// "Ann 2, Bob 1".
[[nodiscard]] std::string tellScore(const GameState& state);
/// That the peer offers a rematch, if the offer has come since `before`.
[[nodiscard]] std::optional<std::string> tellRematch(const GameState& before,
                                                     const GameState& state);

/// Why a shot at `cell` cannot be fired; nothing if it can.
[[nodiscard]] std::optional<std::string> whyNotShootable(const OpponentGrid& grid,
                                                         GridPosition cell);
/// An error's message with a full stop, and with a capital unless it starts with a file's name.
[[nodiscard]] std::string sentence(std::string_view message);

}  // namespace battleship::ui
