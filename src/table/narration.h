#pragma once

#include "battleship/core/ship_names.h"
#include "battleship/table/view.h"

namespace battleship::table {

// What every front end says about a game. A text is empty where there is nothing to say.

/// "Your" for the only person here, and otherwise "Ann's".
[[nodiscard]] std::string whose(const View& view, Side side);
/// `miss`, `hit`, `sunk 3`; or `hit Cruiser`, `sunk Cruiser` where the answer tells the ship.
[[nodiscard]] std::string namedAnswer(const Rules& rules, const Shot& shot, ShipNames names);
/// "You sank the Cruiser." for the user's own shot, or "That hit your Cruiser." for one at them.
enum class Shooter : std::uint8_t { You, Opponent, Other };
[[nodiscard]] std::string struckText(const Rules& rules, const Shot& shot, Shooter shooter,
                                     ShipNames names);
/// The named ships that are hit and afloat: "Damaged: Cruiser B7 B8; Carrier E5."
[[nodiscard]] std::string damageText(const OpponentGrid& grid, ShipNames names);
/// The ships by their ends, with names where hits will give them.
[[nodiscard]] std::string fleetText(const Rules& rules, const Fleet& fleet, ShipNames names);
/// "You fire at B7: miss."
[[nodiscard]] std::string eventText(const View& view, const Event& event, ShipNames names);
/// A sentence for each of the latest `count` turns, oldest first. Misses come last in each.
[[nodiscard]] std::vector<std::string> latestTurns(const View& view, int count, ShipNames names);
[[nodiscard]] std::string messageText(const View& view, const Message& message);
/// The chat that is still recent, and the notices that still hold; oldest first.
[[nodiscard]] std::vector<Message> currentMessages(const View& view);
/// What the match waits for, or its result: "Your turn.", "You win: Ann resigned."
[[nodiscard]] std::string statusText(const View& view);
/// Whether a network match's result is proved, and its fingerprint. The match is over.
[[nodiscard]] std::vector<std::string> fairPlayLines(const View& view);
/// "Ann 2, Bob 1".
[[nodiscard]] std::string scoreText(const View& view);
/// Who waits for whom to accept a rematch.
[[nodiscard]] std::string rematchText(const View& view);

}  // namespace battleship::table
