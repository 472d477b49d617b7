#include "battleship/core/ship_names.h"

#include <fmt/format.h>

#include <vector>

#include "battleship/core/audit.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

using NameByLength = std::array<std::string_view, kMaxShipLength + 1>;
constexpr std::array<NameByLength, kShipNamesWords.size()> kNameByLength{{
    {"", "Patrol Boat", "Destroyer", "Cruiser", "Battleship", "Carrier", "Battlecruiser",
     "Dreadnought", "Supercarrier"},
    {"", "Minesweeper", "Patrol Boat", "Destroyer", "Battleship", "Carrier", "Battlecruiser",
     "Dreadnought", "Supercarrier"},
}};

std::string ordinal(int number) {
  constexpr std::array<std::string_view, 4> kEndings{"th", "st", "nd", "rd"};
  const int last = number / 10 == 1 || number % 10 > 3 ? 0 : number % 10;
  return fmt::format("{}{}", number, kEndings[static_cast<std::size_t>(last)]);
}

}  // namespace

std::string describe(ShipNames names) {
  return fmt::format("the {} has 3 cells and the {} 2", nameOfLength(3, names),
                     nameOfLength(2, names));
}

std::string otherNamesAdvice(ShipNames names) {
  return fmt::format("with --names {}, {}", toString(other(names)), describe(other(names)));
}

std::string_view nameOfLength(int length, ShipNames names) {
  return kNameByLength[static_cast<std::size_t>(names)][static_cast<std::size_t>(length)];
}

std::string shipName(const Rules& rules, int place, ShipNames names) {
  const int length = rules.fleet.lengthAt(place);
  const std::string_view name = nameOfLength(length, names);
  if (rules.fleet == ShipCounts{5, 4, 3, 3, 2}) return std::string(place == 4 ? "Submarine" : name);
  if (!rules.namesHits() || rules.fleet[length] < 2) return std::string(name);
  return fmt::format("{} {}", ordinal(place - rules.fleet.firstPlace(length) + 1), name);
}

std::string struckShip(const Rules& rules, const Shot& shot, ShipNames names) {
  if (rules.fleet.lengthAt(shot.ship) != 0) return "the " + shipName(rules, shot.ship, names);
  const int ships = rules.fleet[shot.sunkLength];
  if (ships == 0) return "";
  const int first = rules.fleet.firstPlace(shot.sunkLength);
  const std::string name = shipName(rules, first, names);
  if (ships == 1) return "the " + name;
  return name == shipName(rules, first + 1, names) ? "a " + name : "";
}

std::optional<int> placeNamed(const Rules& rules, std::string_view name, ShipNames names) {
  std::optional<int> found;
  for (int place = 1; place <= rules.fleet.ships(); ++place) {
    if (kit::toLower(shipName(rules, place, names)) != kit::toLower(name)) continue;
    if (found) return std::nullopt;
    found = place;
  }
  return found;
}

bool fitsUnderOtherNames(const Rules& rules, std::span<const Shot> shots, ShipNames names) {
  std::vector<Shot> reread(shots.begin(), shots.end());
  bool differs = false;
  for (Shot& shot : reread) {
    if (shot.ship == 0) continue;
    const auto place = placeNamed(rules, shipName(rules, shot.ship, names), other(names));
    // Whoever says a name that the other set lacks does not use that set.
    if (!place) return false;
    differs = differs || *place != shot.ship;
    shot.ship = static_cast<std::uint8_t>(*place);
    if (shot.isSinking()) shot.sunkLength = static_cast<std::uint8_t>(rules.fleet.lengthAt(*place));
  }
  return differs && verdictOn(rules, reread) == Verdict::Possible;
}

}  // namespace battleship
