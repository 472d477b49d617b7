#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "battleship/core/rules.h"
#include "battleship/core/shot.h"

namespace battleship {

/// What one player calls the ships. It is no rule: logs, sheets and the wire give a ship's place,
/// so two players may choose differently.
enum class ShipNames : std::uint8_t {
  Classic,  ///< The Cruiser has 3 cells, and the Destroyer 2.
  Modern,   ///< The Destroyer has 3 cells, and the Patrol Boat 2, as in today's Hasbro box.
};

/// As in `--names` and in settings, in the order of `ShipNames`.
inline constexpr std::array<std::string_view, 2> kShipNamesWords{"classic", "modern"};

[[nodiscard]] constexpr std::string_view toString(ShipNames names) {
  return kShipNamesWords[static_cast<std::size_t>(names)];
}
[[nodiscard]] constexpr ShipNames other(ShipNames names) {
  return names == ShipNames::Classic ? ShipNames::Modern : ShipNames::Classic;
}

/// What sets these names apart: "the Cruiser has 3 cells and the Destroyer 2".
[[nodiscard]] std::string describe(ShipNames names);
/// For a player whose input would be right under the other names: "with --names modern, ...".
[[nodiscard]] std::string otherNamesAdvice(ShipNames names);

/// What a ship of `length` is called, but for the Submarine.
[[nodiscard]] std::string_view nameOfLength(int length, ShipNames names);

/// The name of the ship at `place`, from 1. The fleet 5+4+3+3+2 has those of the box. Other ships
/// go by their length, and under `announce=name` equal ones are numbered: "2nd Cruiser".
[[nodiscard]] std::string shipName(const Rules& rules, int place,
                                   ShipNames names = ShipNames::Classic);

/// "the Cruiser" or "a Destroyer". Empty if the answer does not tell.
[[nodiscard]] std::string struckShip(const Rules& rules, const Shot& shot,
                                     ShipNames names = ShipNames::Classic);

/// The place of the one ship that has `name`, in any case.
[[nodiscard]] std::optional<int> placeNamed(const Rules& rules, std::string_view name,
                                            ShipNames names = ShipNames::Classic);

/// Whether answers that were read under `names` would name other ships, and then fit a fleet, had
/// the same words been read under the other names.
[[nodiscard]] bool fitsUnderOtherNames(const Rules& rules, std::span<const Shot> shots,
                                       ShipNames names);

}  // namespace battleship
