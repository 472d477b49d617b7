#include "battleship/core/position.h"

#include <fmt/format.h>

#include "battleship/core/errors.h"
#include "battleship/core/wording.h"

namespace battleship {

std::string_view toString(Mark mark) {
  constexpr std::array<std::string_view, 4> kWords{"none", "miss", "hit", "sunk"};
  return kWords[static_cast<std::size_t>(mark)];
}

Mark Position::markAt(GridPosition cell) const {
  if (misses.contains(cell)) return Mark::Miss;
  if (hits.contains(cell)) return Mark::Hit;
  return sunk.contains(cell) ? Mark::Sunk : Mark::None;
}

void Position::setMark(GridPosition cell, Mark mark) {
  misses.erase(cell);
  hits.erase(cell);
  sunk.erase(cell);
  if (mark == Mark::Miss) misses.insert(cell);
  if (mark == Mark::Hit) hits.insert(cell);
  if (mark == Mark::Sunk) sunk.insert(cell);
}

void requireWellFormed(const Position& position) {
  const Rules& rules = position.rules;
  const Area outside = (position.misses | position.struck()) - rules.board();
  if (!outside.empty()) throw InputError(offTheBoard(rules, *outside.begin()));

  const auto requireNone = [](const Area& twice, std::string_view marks) {
    if (twice.empty()) return;
    throw InputError(
        fmt::format("{} is marked both {}; a cell has one mark", toString(*twice.begin()), marks));
  };
  requireNone(position.misses & position.hits, "miss and hit");
  requireNone(position.misses & position.sunk, "miss and sunk");
  requireNone(position.hits & position.sunk, "hit and sunk");

  if (!position.sunkCount) return;
  if (!position.sunk.empty()) {
    throw InputError(
        fmt::format("{} is marked sunk, but a sunk count is for games that do not show which "
                    "cells sank; give one or the other",
                    toString(*position.sunk.begin())));
  }
  if (*position.sunkCount < 0 || *position.sunkCount > rules.fleet.ships()) {
    throw InputError(fmt::format("the sunk count is {}, but the fleet has {}", *position.sunkCount,
                                 kit::pluralised(rules.fleet.ships(), "ship")));
  }
}

}  // namespace battleship
