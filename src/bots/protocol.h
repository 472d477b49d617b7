#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "battleship/core/event.h"
#include "battleship/core/rules.h"

namespace battleship {

// The lines of the bot protocol that take more than a word to write or read; see docs/bots.md.

inline constexpr std::string_view kBotGreeting = "battleship 1";
inline constexpr std::size_t kMaxBotLineBytes = 4096;
/// A `seed=` fits a signed 32-bit integer, so every language can parse it.
inline constexpr std::uint64_t kMaxBotSeed = 0x7fff'ffff;

/// Whom a game is against, and in which series. Each is empty if the referee does not say.
struct Encounter {
  std::string opponent{};
  std::string series{};
};

/// `game rows=10 ... seed=81`, with the low bits of `seed`.
[[nodiscard]] std::string gameLine(const Rules& rules, std::uint64_t seed,
                                   const Encounter& encounter = {});

struct GameKeys {
  /// The keys that are rules, for `Rules::parse`.
  std::string rules;
  /// Another referee may send one that is negative or too long, so it is kept as text.
  std::optional<std::string> seed{};
  Encounter encounter{};
};

/// Reads what follows `game`, and passes over keys that it does not know.
[[nodiscard]] GameKeys parseGameKeys(std::string_view keys);

/// Reads what follows `result` or `incoming`, and passes over words that it does not know.
[[nodiscard]] std::optional<Shot> parseAnsweredShot(std::string_view text);

}  // namespace battleship
