#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "battleship/core/wording.h"
#include "battleship/notation/fault.h"
#include "battleship/notation/grid.h"
#include "battleship/notation/shapes.h"
#include "kit/unicode/decoding.h"

namespace battleship::notation {
namespace {

/// The cells of each symbol.
using Drawing = std::map<std::string, Area>;

/// Any symbols will do: water is the one that leaves just enough cells for the fleet. Failing
/// that, it is the commonest one, with those that people use for water.
void removeWater(Drawing& drawing, const Rules& rules) {
  const auto isUsual = [](const auto& entry) {
    return std::string_view("  . ~ · _ 0 - ^ ≈ □ ").find(' ' + entry.first + ' ') !=
           std::string_view::npos;
  };
  const auto rank = [&](const auto& entry) {
    const bool isExact = entry.second.count() == rules.cells() - rules.fleet.cells();
    return std::tuple(isExact, isExact && isUsual(entry), entry.second.count());
  };
  const auto water = std::max_element(drawing.begin(), drawing.end(), [&](auto& left, auto& right) {
    return rank(left) < rank(right);
  });
  const bool isExact = std::get<0>(rank(*water));
  drawing.erase(water);
  if (!isExact) std::erase_if(drawing, isUsual);
}

/// The longest run of cells from `bow` that has one symbol.
int runFrom(GridPosition bow, Direction direction, const Drawing& drawing, const Area& cells) {
  const auto hasBow = [&](const auto& entry) { return entry.second.contains(bow); };
  const Area alike = std::find_if(drawing.begin(), drawing.end(), hasBow)->second & cells;
  for (int length = 1;; ++length) {
    const GridPosition next = Ship(bow, direction, length + 1).stern();
    if (!next.isValid() || !alike.contains(next)) return length;
  }
}

/// Cuts cells into the ships of a fleet, in up to two ways.
struct Partition {
  void cover(const Area& cells, Fleet placed) {
    if (cells.empty() && !whyIllegal(rules, placed)) readings.push_back(placed);
    if (cells.empty() || --budget < 0) return;
    // The first cell in reading order can only be a bow.
    for (const Direction direction : {Direction::Across, Direction::Down}) {
      const int longest = runFrom(*cells.begin(), direction, drawing, cells);
      for (int length = direction == Direction::Down ? 2 : 1; length <= longest; ++length) {
        if (readings.size() > 1 || missingShips(rules, placed)[length] == 0) continue;
        const Ship ship(*cells.begin(), direction, length);
        if ((cells & rules.keptClearBy(ship)) != ship.occupiedArea()) continue;
        placed.add(ship);
        cover(cells - ship.occupiedArea(), placed);
        placed.removeLast();
      }
    }
  }

  const Drawing& drawing;
  const Rules& rules;
  std::vector<Fleet> readings{};
  int budget = 100'000;
};

std::optional<Fleet> onlyFleetIn(const Drawing& drawing, const Area& cells, const Rules& rules) {
  Partition partition{drawing, rules};
  if (cells.count() == rules.fleet.cells()) partition.cover(cells, {});
  const std::vector<Fleet>& readings = partition.readings;
  if (readings.size() < 2 && partition.budget >= 0) {
    return readings.empty() ? std::nullopt : std::optional(canonical(readings[0]));
  }
  std::string where;
  if (readings.size() > 1) {
    const auto ships = std::mismatch(readings[0].begin(), readings[0].end(), readings[1].begin());
    where = fmt::format(" ({} or {}?)", toString(*ships.first), toString(*ships.second));
  }
  throw Fault(Fault::Kind::Ambiguous, "the grid is ambiguous where ships touch" + where +
                                          ": give each ship its own letter, or list the ships");
}

/// Whether some of `ships` could make up `cells`, if they might touch. A search that is given up
/// counts as yes.
bool canCut(const Area& cells, ShipCounts ships, int& budget) {
  if (cells.empty() || --budget < 0) return true;
  for (const Direction direction : {Direction::Across, Direction::Down}) {
    for (int length = 1; length <= kMaxShipLength; ++length) {
      const Ship ship(*cells.begin(), direction, length);
      if (!ship.isValid() || !cells.includes(ship.occupiedArea())) break;
      if (ships[length] == 0) continue;
      ships.remove(length);
      if (canCut(cells - ship.occupiedArea(), ships, budget)) return true;
      ships.add(length);
    }
  }
  return false;
}

struct Misshapen {
  Area cells;
  std::string why;
};

/// A bent or diagonal ship in a drawing that shows no legal fleet. A corner may also be two ships
/// that touch, so it is called bent only if the ships that are still wanted cannot make it.
std::optional<Misshapen> misshapenIn(const Drawing& drawing, const Rules& rules) {
  ShipCounts wanted = rules.fleet;
  std::vector<Area> corners;
  Area singles;
  for (const auto& [symbol, cells] : drawing) {
    for (const Area& group : groupsIn(cells)) {
      const int size = group.count();
      if (size == 1) singles |= group;
      if (!isInLine(group)) {
        corners.push_back(group);
      } else if (size <= kMaxShipLength && wanted[size] > 0) {
        wanted.remove(size);
      }
    }
  }
  int budget = 100'000;
  for (const Area& group : corners) {
    const int size = group.count();
    const bool isShipSized = size <= rules.fleet.longest();
    if (canCut(group, isShipSized && wanted[size] > 0 ? wanted : rules.fleet, budget)) continue;
    if (isShipSized) return Misshapen{group, notStraight(spaced(group))};
    if (rules.touch != Touch::Yes) continue;
    return Misshapen{group, fmt::format("the {} cells that hang together from {} on are bent, or "
                                        "cannot be cut into straight ships of the fleet",
                                        size, toString(*group.begin()))};
  }
  for (const Area& group : groupsIn(singles, true)) {
    if (group.count() == 1 || isInLine(group) || singles.count() <= rules.fleet[1]) continue;
    if (group.count() > rules.fleet.longest()) continue;
    return Misshapen{group, notStraight(spaced(group), "diagonal")};
  }
  return std::nullopt;
}

}  // namespace

Fleet fleetIn(const Grid& grid, const Rules& rules) {
  const std::vector<GridRow> rows = boardOf(grid, rules);
  const auto rowOf = [&](GridPosition cell) -> const GridRow& {
    return rows[static_cast<std::size_t>(grid.hasLettersOnTop ? cell.columnIndex()
                                                              : cell.rowIndex())];
  };
  Drawing drawing;
  for (const GridPosition cell : rules.board()) {
    const int across = grid.hasLettersOnTop ? cell.rowIndex() : cell.columnIndex();
    drawing[rowOf(cell).symbols[static_cast<std::size_t>(across)]].insert(cell);
  }
  if (drawing.size() == 1 && drawing.contains(std::string(kit::kUnknownCharacter))) {
    throw Fault("the grid's symbols cannot be told apart: save the file as UTF-8");
  }
  removeWater(drawing, rules);
  Area cells;
  bool areNames = rules.touch == Touch::Yes;
  for (const auto& [symbol, area] : drawing) {
    cells |= area;
    areNames = areNames && (kit::isLetter(symbol) || (symbol >= "0" && symbol < ":"));
  }
  // Letters say which cells belong together. Other symbols may, or may draw a hull: `<==>`.
  if (const auto fleet = onlyFleetIn(drawing, cells, rules)) return *fleet;
  if (!areNames || (drawing.size() == 2 && drawing.contains("x") && drawing.contains("X")))
    drawing = {{"#", cells}};
  if (const auto fleet = onlyFleetIn(drawing, cells, rules)) return *fleet;

  if (const auto misshapen = misshapenIn(drawing, rules)) {
    throw Fault(Fault::Kind::Illegal, misshapen->why, rowOf(*misshapen->cells.begin()).line);
  }
  // Take the longest run from each first cell as a ship, to name what is wrong in people's terms.
  Fleet placed;
  for (; !cells.empty(); cells -= placed.back().occupiedArea()) {
    const GridPosition bow = *cells.begin();
    const int across = runFrom(bow, Direction::Across, drawing, cells);
    const int down = runFrom(bow, Direction::Down, drawing, cells);
    const Ship ship(bow, down > across ? Direction::Down : Direction::Across,
                    std::max(down, across));
    auto why = whyNotPlaceable(rules, placed, ship);
    if (const Area near = (cells & rules.keptClearBy(ship)) - ship.occupiedArea(); !near.empty()) {
      why = fmt::format("{} touches the ship at {}: {}", toString(ship), toString(*near.begin()),
                        describe(rules.touch));
    }
    if (why) throw Fault(Fault::Kind::Illegal, *why, rowOf(bow).line);
    placed.add(ship);
  }
  throw Fault(Fault::Kind::Illegal, whyIllegal(rules, placed).value_or("it shows no legal fleet"));
}

}  // namespace battleship::notation
