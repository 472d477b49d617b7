#include "battleship/core/own_grid.h"

namespace battleship {

OwnGrid::OwnGrid(const Rules& rules, const Fleet& fleet) : rules_(rules) {
  for (const Ship& ship : fleet) add(ship);
}

std::optional<std::string> OwnGrid::placeShip(const Ship& ship) {
  auto why = whyNotPlaceable(rules_, ships_, ship);
  if (!why) add(ship);
  return why;
}

void OwnGrid::add(const Ship& ship) {
  const std::size_t index = ships_.size();
  ships_.add(ship);
  cellsLeft_[index] = static_cast<std::uint8_t>(ship.length());
  if (rules_.namesHits())
    places_[index] = static_cast<std::uint8_t>(placeOf(rules_, ships_, index));
  const int down = static_cast<int>(ship.direction() == Direction::Down);
  for (int step = 0; step < ship.length(); ++step) {
    const GridPosition cell = ship.bow().moved(step * down, step * (1 - down));
    occupied_.insert(cell);
    shipAt_[indexOf(cell)] = static_cast<std::uint8_t>(index);
  }
  ++afloat_;
}

}  // namespace battleship
