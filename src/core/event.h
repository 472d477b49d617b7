#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

#include "battleship/core/inline_list.h"
#include "battleship/core/rules.h"
#include "battleship/core/shot.h"
#include "battleship/core/side.h"

namespace battleship {

/// The cells of one turn: one, except under `turns=salvo`.
using Salvo = InlineList<GridPosition, kMaxShips>;
/// Nothing unless the line is one or more cells between spaces, on the board or not.
[[nodiscard]] std::optional<Salvo> parseCellsLine(std::string_view line);

/// How a match was decided. All but `Sunk` are forfeits.
enum class Ending : std::uint8_t {
  Sunk,
  Resigned,
  Timeout,
  Cheat,
  Crash,
  IllegalShot,
  IllegalFleet,
  ProtocolFault,
  /// These two end only a tournament's games.
  Memory,
  Retired,
};

/// The word used in logs, JSON and CSV: `sunk`, `resigned`, `illegal-shot`, ...
[[nodiscard]] std::string_view toString(Ending ending);
[[nodiscard]] std::optional<Ending> parseEnding(std::string_view word);
/// What the loser did, to follow their name: "resigned", "ran out of time", ...
[[nodiscard]] std::string_view describeLoss(Ending ending);

/// Both fleets are placed, and `first` has the first turn.
struct Start {
  Side first;
};

/// `by` names the cells of a turn.
struct Call {
  Side by;
  Salvo cells;
};

/// `by` answers the next cell that the other side called.
struct Answer {
  Side by;
  Shot shot;
};

/// `by` fires at a cell again, as only base-protocol peers may: a miss that costs the turn.
struct Repeat {
  Side by;
  GridPosition cell;
};

/// `by` loses without being sunk.
struct Forfeit {
  Side by;
  Ending reason;
};

using Event = std::variant<Start, Call, Answer, Repeat, Forfeit>;

}  // namespace battleship
