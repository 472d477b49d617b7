#include "battleship/core/fleet.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"

namespace battleship {

Fleet canonical(Fleet fleet) {
  std::sort(fleet.begin(), fleet.end(), [](const Ship& left, const Ship& right) {
    return left.length() != right.length() ? left.length() > right.length() : left < right;
  });
  return fleet;
}

std::string toString(const Fleet& fleet) {
  std::string line;
  for (const Ship& ship : canonical(fleet)) {
    if (!line.empty()) line += ' ';
    line += toString(ship);
  }
  return line;
}

Fleet parseFleetLine(std::string_view line) {
  Fleet fleet;
  for (const auto word : splitWords(line)) {
    const auto ends = split(word, '-');
    const auto bow = GridPosition::parse(ends.front());
    const auto stern = GridPosition::parse(ends.back());
    if (ends.size() > 2 || !bow || !stern) {
      throw InputError(fmt::format("{} is not a ship, such as B2-B4", quote(word)));
    }
    if (fleet.full()) throw InputError(fmt::format("a fleet has at most {} ships", kMaxShips));
    fleet.add(Ship(*bow, *stern));
  }
  return fleet;
}

Area occupiedArea(const Fleet& fleet) {
  Area area;
  for (const Ship& ship : fleet) area |= ship.occupiedArea();
  return area;
}

ShipCounts missingShips(const Rules& rules, const Fleet& placed) {
  ShipCounts missing = rules.fleet;
  for (const Ship& ship : placed) missing.remove(ship.length());
  return missing;
}

std::optional<std::string> whyNotPlaceable(const Rules& rules, const Fleet& placed,
                                           const Ship& ship) {
  if (!rules.contains(ship)) {
    return fmt::format("{} is off the board ({})", toString(ship), boardRange(rules));
  }
  if (!ship.isStraight()) {
    return fmt::format("{} is diagonal: a ship lies in one row or one column", toString(ship));
  }
  const int length = ship.length();
  if (rules.fleet[length] == 0) {
    return fmt::format("{} has length {}, but the fleet's lengths are {}", toString(ship), length,
                       fmt::join(rules.fleet.lengths(), " "));
  }
  for (const Ship& other : placed) {
    if (ship.overlaps(other)) return fmt::format("{} overlaps {}", toString(ship), toString(other));
  }
  if (missingShips(rules, placed)[length] == 0) {
    return fmt::format("{} is an extra ship, one too many: the fleet has {} of length {}",
                       toString(ship), counted(rules.fleet[length], "ship"), length);
  }
  for (const Ship& other : placed) {
    if (!rules.shipsMayTouch && ship.touches(other)) {
      return fmt::format("{} touches {}: ships may not touch, not even at a corner", toString(ship),
                         toString(other));
    }
  }
  return std::nullopt;
}

std::optional<std::string> whyIllegal(const Rules& rules, const Fleet& fleet) {
  Fleet placed;
  for (const Ship& ship : fleet) {
    if (auto why = whyNotPlaceable(rules, placed, ship)) return why;
    placed.add(ship);
  }
  const auto missing = missingShips(rules, placed).lengths();
  if (missing.empty()) return std::nullopt;
  return fmt::format("the fleet is missing {} of length {}",
                     counted(static_cast<int>(missing.size()), "ship"), fmt::join(missing, ", "));
}

}  // namespace battleship
