#include <algorithm>
#include <iterator>

#include "battleship/core/opponent_grid.h"

// What `OpponentGrid` makes of `announce=name`.

namespace battleship {

[[gnu::flatten]] void OpponentGrid::recordName(const Shot& shot) {
  const int place = shot.ship <= rules_.fleet.ships() ? shot.ship : 0;
  const GridPosition hit = shot.position;
  // Most hits are on the ship that was found last.
  const auto none = std::make_reverse_iterator(named_.begin());
  const auto named = std::find_if(std::make_reverse_iterator(named_.end()), none,
                                  [&](const NamedShip& ship) { return ship.place == place; });
  if (named == none) {
    return named_.add({place, rules_.fleet.lengthAt(place), {hit, hit}, shot.isSinking()});
  }

  const GridPosition bow = named->struck.bow();
  const GridPosition stern = named->struck.stern();
  named->struck = {GridPosition::at(std::min(bow.rowIndex(), hit.rowIndex()),
                                    std::min(bow.columnIndex(), hit.columnIndex())),
                   GridPosition::at(std::max(stern.rowIndex(), hit.rowIndex()),
                                    std::max(stern.columnIndex(), hit.columnIndex()))};
  named->isSunk |= shot.isSinking();
}

bool OpponentGrid::agreesWithNames(const Ship& ship) const {
  int names = 0;
  for (const NamedShip& named : named_) {
    if (!ship.overlaps(named.struck)) continue;
    if (++names > 1 || ship.length() != named.length || !ship.contains(named.struck.bow()) ||
        !ship.contains(named.struck.stern())) {
      return false;
    }
  }
  return true;
}

Area OpponentGrid::hitsOn(int place) const {
  Area cells;
  for (const Shot& shot : shots_) {
    if (place != 0 && shot.ship == place) cells.insert(shot.position);
  }
  return cells;
}

bool OpponentGrid::isSunk(int place) const {
  return std::any_of(named_.begin(), named_.end(),
                     [&](const NamedShip& ship) { return ship.place == place && ship.isSunk; });
}

}  // namespace battleship
