#pragma once

#include <functional>
#include <optional>
#include <string>

#include "battleship/record/log_entry.h"
#include "kit/data/crypto.h"

namespace battleship::table {

/// How the matches of a table or an evening are played.
struct Setup {
  Rules rules{};
  bool hints = false;
  /// 0 for no clock.
  int turnSeconds = 0;
  /// Before each shot of a bot.
  int delayMilliseconds = 0;
};

/// Someone in a seat or an evening.
struct Entrant {
  PlayerInfo player{};
  /// The hash of their token. A bot has none, nor has anyone at a terminal.
  std::optional<kit::Digest> token{};
  /// The hash of a second token, for a player's other devices. Their key derives it from `token`.
  std::optional<kit::Digest> spareToken{};

  [[nodiscard]] bool isBot() const { return !player.bot.empty(); }
  [[nodiscard]] bool holds(const kit::Digest& hash) const {
    return (token && kit::sameDigest(*token, hash)) ||
           (spareToken && kit::sameDigest(*spareToken, hash));
  }
};

/// How a table begins. The fields that a `LogHeader` has too mean what they do there.
struct Plan {
  Setup setup{};
  /// Nobody for an open seat.
  PerSide<std::optional<Entrant>> seats{};
  /// What its adapter calls the first log.
  std::string log{};
  /// The ID of the evening that it belongs to. Such a table has no rematch.
  std::string evening{};
  /// A match of the ladder has no rematch, and comes to an end whoever leaves it.
  bool isRated = false;
  MatchKind kind = MatchKind::Web;
  std::optional<Side> owner{};
  std::optional<NetworkInfo> network{};
  int round = 1;
  PerSide<int> score{};
};

/// The plan of a terminal's table, which keeps nothing but its logs.
[[nodiscard]] Plan planOf(const LogHeader& header, std::string log);

/// The log of `round` after the log `last`: `game.jsonl`, `game-2.jsonl`, `game-3.jsonl`. A name
/// that `isTaken` gets a `+`.
[[nodiscard]] std::string nextLogName(const std::string& last, int round,
                                      const std::function<bool(const std::string&)>& isTaken);

/// A seed that depends on `text` alone, and tells nothing of it.
[[nodiscard]] std::uint64_t seedFrom(const std::string& text);
/// The seed `number` of a series from `secret`. Unlike `Random::derive`, one tells nothing of the
/// next.
[[nodiscard]] std::uint64_t unguessableSeed(std::uint64_t secret, std::uint64_t number);

}  // namespace battleship::table
