#include "battleship/core/fleet.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/wording.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

/// The steps from one ship to the other, down and across; up to 0 where they lie abreast.
std::pair<int, int> stepsBetween(const Ship& one, const Ship& other) {
  return {std::max(one.bow().rowIndex() - other.stern().rowIndex(),
                   other.bow().rowIndex() - one.stern().rowIndex()),
          std::max(one.bow().columnIndex() - other.stern().columnIndex(),
                   other.bow().columnIndex() - one.stern().columnIndex())};
}

/// The quick verdict, which every game of a tournament asks for twice. It has no branch for each
/// pair of ships, since the processor could not predict one.
bool isLegal(const Rules& rules, const Fleet& fleet) {
  // As a square: ships that overlap are 0 apart, side by side 1, and corner to corner 2.
  int nearest = kMaxCells;
  ShipCounts lengths;
  for (std::size_t index = 0; index < fleet.size(); ++index) {
    if (!rules.contains(fleet[index]) || !fleet[index].isValid()) return false;
    lengths.add(fleet[index].length());
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
      const auto [down, across] = stepsBetween(fleet[index], fleet[earlier]);
      nearest = std::min(nearest, std::max(0, down) * down + std::max(0, across) * across);
    }
  }
  const int least = rules.touch == Touch::Yes ? 1 : rules.touch == Touch::Corners ? 2 : 3;
  return nearest >= least && lengths == rules.fleet;
}

}  // namespace

Fleet canonical(Fleet fleet) {
  std::sort(fleet.begin(), fleet.end(), [](const Ship& left, const Ship& right) {
    return left.length() != right.length() ? left.length() > right.length() : left < right;
  });
  return fleet;
}

std::string toString(const Fleet& fleet) { return spaced(canonical(fleet)); }

Fleet ordered(const Rules& rules, Fleet fleet) {
  if (!rules.namesHits()) return canonical(fleet);
  // This is an insertion sort, since `std::stable_sort` would allocate in every game.
  const auto isLonger = [](const Ship& one, const Ship& two) {
    return one.length() > two.length();
  };
  for (auto ship = fleet.begin(); ship != fleet.end(); ++ship) {
    std::rotate(std::upper_bound(fleet.begin(), ship, *ship, isLonger), ship, ship + 1);
  }
  return fleet;
}

std::string toString(const Rules& rules, const Fleet& fleet) {
  return spaced(ordered(rules, fleet));
}

int placeOf(const Rules& rules, const Fleet& fleet, std::size_t index) {
  const int length = fleet[index].length();
  const auto isEqual = [&](const Ship& ship) { return ship.length() == length; };
  return rules.fleet.firstPlace(length) +
         static_cast<int>(std::count_if(fleet.begin(), fleet.begin() + index, isEqual));
}

Fleet shuffleEqualShips(const Rules& rules, Fleet fleet, Random& random) {
  if (!rules.namesHits()) return fleet;
  random.shuffle(fleet);
  return ordered(rules, fleet);
}

Fleet parseFleetLine(std::string_view line) {
  Fleet fleet;
  for (const auto word : kit::splitWords(line)) {
    const auto ends = kit::split(word, '-');
    const auto bow = GridPosition::parse(ends.front());
    const auto stern = GridPosition::parse(ends.back());
    if (ends.size() > 2 || !bow || !stern) {
      throw InputError(fmt::format("{} is not a ship, such as B2-B4", kit::quote(word)));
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
    return offTheBoard(rules, ship);
  }
  if (!ship.isStraight()) {
    return fmt::format("{} is diagonal: a ship lies in one row or one column", toString(ship));
  }
  const int length = ship.length();
  if (rules.fleet[length] == 0) {
    return fmt::format("{} has length {}, but the fleet's lengths are {}", toString(ship), length,
                       kit::joined(rules.fleet.lengths(), " "));
  }
  for (const Ship& other : placed) {
    if (ship.overlaps(other)) return fmt::format("{} overlaps {}", toString(ship), toString(other));
  }
  if (missingShips(rules, placed)[length] == 0) {
    return fmt::format("{} is an extra ship, one too many: the fleet has {} of length {}",
                       toString(ship), kit::pluralised(rules.fleet[length], "ship"), length);
  }
  for (const Ship& other : placed) {
    if (rules.clash(ship, other)) {
      return fmt::format("{} touches {}: {}", toString(ship), toString(other),
                         describe(rules.touch));
    }
  }
  return std::nullopt;
}

std::optional<std::string> whyIllegal(const Rules& rules, const Fleet& fleet) {
  if (isLegal(rules, fleet)) return std::nullopt;
  Fleet placed;
  for (const Ship& ship : fleet) {
    if (auto why = whyNotPlaceable(rules, placed, ship)) return why;
    placed.add(ship);
  }
  const auto missing = missingShips(rules, placed).lengths();
  return fmt::format("the fleet is missing {} of length {}",
                     kit::pluralised(static_cast<int>(missing.size()), "ship"),
                     kit::joined(missing, ", "));
}

}  // namespace battleship
