#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "battleship/core/inline_list.h"
#include "battleship/core/rules.h"
#include "battleship/core/ship.h"

namespace battleship {

/// Some ships, legal or not: `whyIllegal` tells.
using Fleet = InlineList<Ship, kMaxShips>;

/// Longest ship first, ties in reading order.
[[nodiscard]] Fleet canonical(Fleet fleet);
/// The canonical line: `F1-F5 A1-D1 ...`.
[[nodiscard]] std::string toString(const Fleet& fleet);
/// Reads a line as programs write it: ships by their ends, in any order, between blanks. Throws
/// `InputError`; it does not judge the fleet. For what people write, see `fleet_text.h`.
[[nodiscard]] Fleet parseFleetLine(std::string_view line);

[[nodiscard]] Area occupiedArea(const Fleet& fleet);
/// The ships that `placed`, a legal start of a fleet, still lacks.
[[nodiscard]] ShipCounts missingShips(const Rules& rules, const Fleet& placed);

/// Why `ship` cannot join those already `placed`, naming the ships at fault; nothing if it can.
[[nodiscard]] std::optional<std::string> whyNotPlaceable(const Rules& rules, const Fleet& placed,
                                                         const Ship& ship);
/// Why `fleet` is not a whole, legal fleet; nothing if it is.
[[nodiscard]] std::optional<std::string> whyIllegal(const Rules& rules, const Fleet& fleet);

}  // namespace battleship
