#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "battleship/core/rules.h"
#include "battleship/core/shot.h"

namespace battleship {

/// The name of the ship at `place`, from 1. The fleet 5+4+3+3+2 has those of the Hasbro box. Other
/// ships go by their length, and under `announce=name` equal ones are numbered: "2nd Cruiser".
[[nodiscard]] std::string shipName(const Rules& rules, int place);

/// "the Cruiser" or "a Destroyer". Empty if the answer does not tell.
[[nodiscard]] std::string struckShip(const Rules& rules, const Shot& shot);

/// The place of the one ship that has `name`, in any case.
[[nodiscard]] std::optional<int> placeNamed(const Rules& rules, std::string_view name);

}  // namespace battleship
