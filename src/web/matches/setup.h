#pragma once

#include <optional>
#include <string>

#include "battleship/core/rules.h"
#include "battleship/table/view.h"
#include "battleship/web/fields.h"
#include "kit/data/crypto.h"

namespace battleship::web {

/// How the matches of a table or an evening are played.
struct Setup {
  Rules rules{};
  bool hints = false;
  /// 0 for no clock.
  int turnSeconds = 0;
  /// Before each shot of a bot.
  int delayMilliseconds = 0;
};

/// A request and a state file use the same keys. It does not ask whether the fleet fits.
[[nodiscard]] Setup readSetup(const Fields& fields, bool hintsByDefault = false);
[[nodiscard]] kit::Json toJson(const Setup& setup);

/// From a `drop` line of a state file.
[[nodiscard]] inline Departure departureIn(const Fields& line) {
  return line.flag("left", false) ? Departure::Left : Departure::Dropped;
}

/// Someone in a seat or an evening.
struct Entrant {
  PlayerInfo player{};
  /// The hash of their token. A bot has none, nor has a host at the terminal.
  std::optional<kit::Digest> token{};
  /// The hash of a second token, for a player's other devices. Their key derives it from `token`.
  std::optional<kit::Digest> spareToken{};

  [[nodiscard]] bool isBot() const { return !player.bot.empty(); }
  [[nodiscard]] bool holds(const kit::Digest& hash) const {
    return (token && kit::sameDigest(*token, hash)) ||
           (spareToken && kit::sameDigest(*spareToken, hash));
  }
};

/// For state files only.
[[nodiscard]] Entrant readEntrant(const Fields& fields);
[[nodiscard]] kit::Json toJson(const Entrant& entrant);

/// A level, or a built-in `STRATEGY` or `STRATEGY/PLACER`, and so never a command. Throws
/// `InputError` for anything else.
[[nodiscard]] Entrant botEntrant(const std::string& opponent, std::uint64_t seed);

}  // namespace battleship::web
