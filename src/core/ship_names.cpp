#include "battleship/core/ship_names.h"

#include <fmt/format.h>

#include <array>

#include "kit/text/text.h"

namespace battleship {
namespace {

constexpr std::array<std::string_view, kMaxShipLength + 1> kNameByLength{
    "",        "Patrol Boat",   "Destroyer",   "Cruiser",     "Battleship",
    "Carrier", "Battlecruiser", "Dreadnought", "Supercarrier"};

std::string ordinal(int number) {
  constexpr std::array<std::string_view, 4> kEndings{"th", "st", "nd", "rd"};
  const int last = number / 10 == 1 || number % 10 > 3 ? 0 : number % 10;
  return fmt::format("{}{}", number, kEndings[static_cast<std::size_t>(last)]);
}

}  // namespace

std::string shipName(const Rules& rules, int place) {
  const int length = rules.fleet.lengthAt(place);
  const std::string_view name = kNameByLength[static_cast<std::size_t>(length)];
  if (rules.fleet == ShipCounts{5, 4, 3, 3, 2}) return std::string(place == 4 ? "Submarine" : name);
  if (!rules.namesHits() || rules.fleet[length] < 2) return std::string(name);
  return fmt::format("{} {}", ordinal(place - rules.fleet.firstPlace(length) + 1), name);
}

std::string struckShip(const Rules& rules, const Shot& shot) {
  if (rules.fleet.lengthAt(shot.ship) != 0) return "the " + shipName(rules, shot.ship);
  const int ships = rules.fleet[shot.sunkLength];
  if (ships == 0) return "";
  const int first = rules.fleet.firstPlace(shot.sunkLength);
  const std::string name = shipName(rules, first);
  if (ships == 1) return "the " + name;
  return name == shipName(rules, first + 1) ? "a " + name : "";
}

std::optional<int> placeNamed(const Rules& rules, std::string_view name) {
  std::optional<int> found;
  for (int place = 1; place <= rules.fleet.ships(); ++place) {
    if (kit::toLower(shipName(rules, place)) != kit::toLower(name)) continue;
    if (found) return std::nullopt;
    found = place;
  }
  return found;
}

}  // namespace battleship
