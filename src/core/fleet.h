#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "battleship/core/inline_list.h"
#include "battleship/core/random.h"
#include "battleship/core/rules.h"
#include "battleship/core/ship.h"

namespace battleship {

/// Some ships, legal or not: `whyIllegal` tells. Under `announce=name`, the order of equal ships
/// is their owner's, and tells them apart: the first 3 of `hasbro` is its Cruiser.
using Fleet = InlineList<Ship, kMaxShips>;

/// Longest ship first, ties in reading order.
[[nodiscard]] Fleet canonical(Fleet fleet);
/// The canonical line: `F1-F5 A1-D1 ...`.
[[nodiscard]] std::string toString(const Fleet& fleet);
/// Longest ship first. Ties keep the owner's order under `announce=name`, and else are canonical.
[[nodiscard]] Fleet ordered(const Rules& rules, Fleet fleet);
/// The line of `ordered`.
[[nodiscard]] std::string toString(const Rules& rules, const Fleet& fleet);
/// The place of `fleet[index]`, from 1. The fleet need not be whole yet.
[[nodiscard]] int placeOf(const Rules& rules, const Fleet& fleet, std::size_t index);
/// Under `announce=name`, gives equal ships a random order, so that a name says nothing of where
/// its ship lies. Under other rules it changes nothing, and draws nothing from `random`.
[[nodiscard]] Fleet shuffleEqualShips(const Rules& rules, Fleet fleet, Random& random);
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
