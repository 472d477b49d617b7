#include "battleship/core/typed/drawn_fleet.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/core/typed/lines.h"

namespace battleship::typed {
namespace {

constexpr int kSearchBudget = 100'000;

const std::string& symbolAt(const Drawing& drawing, GridPosition cell) {
  return drawing.symbols[static_cast<std::size_t>(cell.rowIndex())]
                        [static_cast<std::size_t>(cell.columnIndex())];
}

bool isUsuallyWater(std::string_view symbol) {
  static const std::set<std::string_view> water{"", ".", "~", "·", "_", "0", "-", "^", "≈", "□"};
  return water.contains(symbol);
}

/// Any symbols will do: water is the one that leaves just enough cells for the fleet. Failing
/// that, it is the commonest one, with those that people use for water.
Area shipCells(const Drawing& drawing, const Rules& rules) {
  std::map<std::string_view, Area> areas;
  for (const GridPosition cell : rules.board()) areas[symbolAt(drawing, cell)].insert(cell);
  const auto rank = [&](const auto& entry) {
    const int count = entry.second.count();
    const bool isExact = count == rules.cells() - rules.fleet.cells();
    return std::tuple(isExact, isExact && isUsuallyWater(entry.first), count);
  };
  const auto water = std::max_element(areas.begin(), areas.end(), [&](auto& left, auto& right) {
    return rank(left) < rank(right);
  });
  Area ships = rules.board() - water->second;
  if (ships.count() == rules.fleet.cells()) return ships;
  for (const auto& [symbol, area] : areas) {
    if (isUsuallyWater(symbol)) ships -= area;
  }
  return ships;
}

/// Cuts an area into the ships of a fleet, in up to two ways.
class Partition {
 public:
  /// With `bySymbol`, all cells of a ship must show the same one.
  Partition(const Drawing& drawing, const Rules& rules, const Area& cells, bool bySymbol)
      : drawing_(drawing), rules_(rules), bySymbol_(bySymbol), missing_(rules.fleet) {
    if (cells.count() == rules.fleet.cells()) cover(cells);
  }

  [[nodiscard]] const std::vector<Fleet>& readings() const { return readings_; }
  [[nodiscard]] bool ranOutOfWork() const { return work_ > kSearchBudget; }

 private:
  void cover(const Area& left) {
    if (left.empty()) return readings_.push_back(placed_);
    // The first cell in reading order can only be a bow.
    const GridPosition bow = *left.begin();
    for (int length = kMaxShipLength; length >= 1; --length) {
      for (const Direction direction : {Direction::Across, Direction::Down}) {
        if (readings_.size() > 1 || ranOutOfWork()) return;
        const Ship ship(bow, direction, length);
        if (missing_[length] == 0 || (length == 1 && direction == Direction::Down)) continue;
        if (!fits(ship, left)) continue;
        ++work_;
        placed_.add(ship);
        missing_.remove(length);
        cover(left - ship.occupiedArea());
        missing_.add(length);
        placed_.removeLast();
      }
    }
  }

  [[nodiscard]] bool fits(const Ship& ship, const Area& left) const {
    if (!rules_.contains(ship)) return false;
    for (int index = 1; index < ship.length(); ++index) {
      const GridPosition cell = ship.cell(index);
      if (!left.contains(cell)) return false;
      if (bySymbol_ && symbolAt(drawing_, cell) != symbolAt(drawing_, ship.bow())) return false;
    }
    return rules_.shipsMayTouch || (left & ship.blockedArea()) == ship.occupiedArea();
  }

  const Drawing& drawing_;
  const Rules& rules_;
  bool bySymbol_;
  ShipCounts missing_;
  Fleet placed_;
  std::vector<Fleet> readings_;
  int work_ = 0;
};

/// Takes the longest run from each first cell as a ship, to name what is wrong in people's terms.
[[noreturn]] void refuse(const Drawing& drawing, const Rules& rules, Area cells, bool bySymbol) {
  Fleet placed;
  while (!cells.empty()) {
    const GridPosition bow = *cells.begin();
    const auto runTo = [&](int down, int right) {
      GridPosition end = bow;
      for (GridPosition next = bow;
           rules.contains(next) && cells.contains(next) &&
           (!bySymbol || symbolAt(drawing, next) == symbolAt(drawing, bow));
           next = next.moved(down, right)) {
        end = next;
      }
      return Ship(bow, end);
    };
    const Ship ship = runTo(0, 1).length() >= runTo(1, 0).length() ? runTo(0, 1) : runTo(1, 0);
    cells -= ship.occupiedArea();
    auto why = whyNotPlaceable(rules, placed, ship);
    if (const Area near = cells & ship.blockedArea(); !rules.shipsMayTouch && !near.empty()) {
      why = fmt::format("{} touches the ship at {}: ships may not touch, not even at a corner",
                        toString(ship), toString(*near.begin()));
    }
    if (why) {
      throw InputError(atLine(drawing.lines[static_cast<std::size_t>(bow.rowIndex())], *why));
    }
    placed.add(ship);
  }
  throw InputError(whyIllegal(rules, placed).value_or("the grid shows no legal fleet"));
}

[[noreturn]] void refuseAsAmbiguous(const Partition& partition) {
  std::string where;
  if (const auto& readings = partition.readings(); readings.size() > 1) {
    const auto [one, other] =
        std::mismatch(readings[0].begin(), readings[0].end(), readings[1].begin());
    where = fmt::format(" ({} or {}?)", toString(*one), toString(*other));
  }
  throw InputError(fmt::format(
      "the grid is ambiguous where ships touch{}: give each ship its own letter, or list the "
      "ships by their ends",
      where));
}

}  // namespace

Fleet readDrawnFleet(const Drawing& drawing, const Rules& rules) {
  const Area cells = shipCells(drawing, rules);
  std::set<std::string> symbols;
  bool areNames = true;
  for (const GridPosition cell : cells) {
    const std::string symbol = toLower(symbolAt(drawing, cell));
    symbols.insert(symbol);
    areNames = areNames && !symbol.empty() &&
               ((symbol[0] >= 'a' && symbol[0] <= 'z') || (symbol[0] >= '0' && symbol[0] <= '9'));
  }
  // Letters say which cells belong together. Other symbols may, or may draw a hull: `<==>`.
  const bool isLettered = rules.shipsMayTouch && symbols.size() > 1;
  for (const bool bySymbol : {true, false}) {
    if (bySymbol ? !isLettered : isLettered && areNames) continue;
    const Partition partition(drawing, rules, cells, bySymbol);
    if (partition.readings().size() > 1 || partition.ranOutOfWork()) refuseAsAmbiguous(partition);
    if (!partition.readings().empty()) return canonical(partition.readings().front());
  }
  refuse(drawing, rules, cells, isLettered && areNames);
}

}  // namespace battleship::typed
