#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "battleship/ui/fleet_draft.h"

namespace battleship::ui {

inline constexpr std::string_view kPlacingHelp =
    "B2-B4, B2 h 3   place a ship by its ends, or by start, direction and length\n"
    "random          place the remaining ships at random\n"
    "remove B2       take the ship at B2 off the board, to place it again\n"
    "undo, clear     take back the last step, or every ship\n"
    "load FILE       read a fleet from a file\n";

/// Asks for the ships that `draft` still lacks.
[[nodiscard]] std::string placingPrompt(const FleetDraft& draft);
void showDraft(const FleetDraft& draft, std::ostream& output);
/// Does what a line of `kPlacingHelp` says. Throws `InputError` for any other.
void editDraft(FleetDraft& draft, std::string_view line);

}  // namespace battleship::ui
