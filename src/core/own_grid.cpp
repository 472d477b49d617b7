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
  ships_.add(ship);
  for (int index = 0; index < ship.length(); ++index) occupied_.insert(ship.cell(index));
  ++afloat_;
}

Shot OwnGrid::damage(GridPosition position) {
  std::size_t index = 0;
  while (!ships_[index].contains(position)) ++index;
  const std::uint8_t hits = ++hitsTaken_[index];
  if (hits < ships_[index].length()) return {position, Shot::Impact::HIT};
  --afloat_;
  return {position, Shot::Impact::SUNKEN, rules_.announcesLength ? hits : std::uint8_t{0}};
}

}  // namespace battleship
