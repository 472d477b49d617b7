#include "battleship/ui/screen/board_picture.h"

namespace battleship::ui {

BoardPicture::BoardPicture(const OwnGrid& grid) : BoardPicture(grid.rules()) {
  hulls = grid.ships();
  for (const GridPosition cell : grid.shotAt()) (*this)[cell] = Look::Miss;
  for (const Ship& ship : hulls) {
    const Look damaged = grid.isSunk(ship) ? Look::Sunk : Look::Hit;
    if (damaged == Look::Hit) afloat.add(ship.length());
    for (const GridPosition cell : ship.occupiedArea()) {
      (*this)[cell] = grid.shotAt().contains(cell) ? damaged : Look::Ship;
    }
  }
}

BoardPicture::BoardPicture(const OpponentGrid& grid) : BoardPicture(grid.rules()) {
  hulls = grid.sunkenShips();
  afloat = grid.mayBeAfloat();
  for (const GridPosition cell : grid.water()) (*this)[cell] = Look::KnownWater;
  for (const GridPosition cell : grid.misses()) (*this)[cell] = Look::Miss;
  for (const GridPosition cell : grid.hits()) (*this)[cell] = Look::Hit;
  for (const GridPosition cell : grid.wrecks()) (*this)[cell] = Look::Sunk;
}

void BoardPicture::showOdds(const Odds& chances) {
  odds = chances;
  if (chances.best.isValid() && (*this)[chances.best] == Look::Water) {
    (*this)[chances.best] = Look::Hint;
  }
}

}  // namespace battleship::ui
