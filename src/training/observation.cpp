#include "battleship/training/observation.h"

#include <fmt/format.h>

#include <map>
#include <string>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/core/interrupt.h"
#include "battleship/core/wording.h"

namespace battleship::training {
namespace {

/// The ships that are known to have sunk.
ShipCounts lengthsSunk(const Rules& rules, std::span<const std::int8_t> afloat) {
  if (std::ssize(afloat) != rules.fleet.longest()) {
    throw InputError(fmt::format("'afloat' has {} numbers, not one for each length from 1 to {}",
                                 afloat.size(), rules.fleet.longest()));
  }
  ShipCounts sunk;
  for (int length = 1; const std::int8_t count : afloat) {
    if (count < 0 || count > rules.fleet[length]) {
      throw InputError(fmt::format("'afloat' has {} of length {}, but under {} the fleet has {}",
                                   int{count}, length, shortName(rules), rules.fleet[length]));
    }
    for (int left = rules.fleet[length] - count; left > 0; --left) sunk.add(length);
    ++length;
  }
  return sunk;
}

/// Covers the sunk cells in reading order, a ship at a time. Layouts that cover the same cells with
/// the same lengths go on as one, since a heap of touching ships can be split in very many ways.
class ReadingSearch {
 public:
  ReadingSearch(const Position& marks, const ShipCounts& known)
      : rules_(marks.rules), marks_(marks), struck_(marks.struck()), known_(known) {}

  std::optional<std::vector<Reading>> run(std::size_t budget) {
    std::vector<Reading> readings;
    for (Layer layer{{"", Partial{}}}; !layer.empty(); layer = std::exchange(next_, {})) {
      for (const auto& [key, partial] : layer) {
        InterruptScope::poll();
        if (partials_ > budget) return std::nullopt;
        const Area uncovered = marks_.sunk - partial.covered;
        if (!uncovered.empty()) {
          cover(partial, *uncovered.begin());
        } else if (hasEveryKnownLength(partial)) {
          readings.push_back(finish(partial));
        }
      }
    }
    return readings;
  }

 private:
  struct Partial {
    Fleet ships;
    ShipCounts lengths;
    Area covered;
    double layouts = 1;
  };
  using Layer = std::map<std::string, Partial>;

  void cover(const Partial& partial, GridPosition cell) {
    const ShipCounts& allowed = rules_.announcesLength() ? known_ : rules_.fleet;
    for (int length = 1; length <= kMaxShipLength; ++length) {
      if (partial.lengths[length] == allowed[length]) continue;
      for (int back = 0; back < length; ++back) {
        tryShip(partial, Ship(cell.moved(0, -back), Direction::Across, length));
        if (length > 1) tryShip(partial, Ship(cell.moved(-back, 0), Direction::Down, length));
      }
    }
  }

  void tryShip(Partial partial, const Ship& ship) {
    if (!rules_.contains(ship) || partial.covered.intersects(ship.occupiedArea())) return;
    // It lies on hits, and touches no other hit that it may not.
    if ((rules_.keptClearBy(ship) & struck_) != ship.occupiedArea()) return;
    partial.ships.add(ship);
    partial.lengths.add(ship.length());
    partial.covered |= ship.occupiedArea();
    const std::string key =
        spaced(partial.covered) + ':' + kit::joined(partial.lengths.lengths(), "");
    const auto [same, isNew] = next_.try_emplace(key, partial);
    if (isNew) {
      ++partials_;
    } else {
      same->second.layouts += partial.layouts;
    }
  }

  [[nodiscard]] bool hasEveryKnownLength(const Partial& partial) const {
    for (int length = 1; length <= kMaxShipLength; ++length) {
      if (partial.lengths[length] < known_[length]) return false;
    }
    return true;
  }

  [[nodiscard]] Reading finish(const Partial& partial) const {
    Position rest{rules_, marks_.misses, struck_ - partial.covered};
    for (const Ship& ship : partial.ships) {
      rest.rules.fleet.remove(ship.length());
      rest.misses |= rules_.keptClearBy(ship) & rules_.board();
    }
    return {partial.ships, partial.layouts, rest};
  }

  const Rules& rules_;
  const Position& marks_;
  Area struck_;
  ShipCounts known_;
  Layer next_;
  std::size_t partials_ = 0;
};

}  // namespace

Position marksOf(const Rules& rules, std::span<const std::int8_t> board) {
  if (std::ssize(board) != rules.cells()) {
    throw InputError(fmt::format("the board has {} cells, not {}", board.size(), rules.cells()));
  }
  Position marks{rules};
  for (const GridPosition cell : rules.board()) {
    const auto mark = static_cast<Mark>(board[rules.indexOf(cell)]);
    if (mark > Mark::Sunk) {
      throw InputError(
          fmt::format("{} is {}, but a cell is 0 (not shot), 1 (miss), 2 (hit) or 3 (sunk)",
                      toString(cell), int{board[rules.indexOf(cell)]}));
    }
    marks.setMark(cell, mark);
  }
  return marks;
}

void writeBoard(const OpponentGrid& grid, std::span<std::int8_t> board) {
  const Area& sunk = grid.shipsAfloat() > 0 ? grid.wrecks() : grid.hits();
  const Position marks{grid.rules(), grid.misses(), grid.hits() - sunk, sunk};
  for (const GridPosition cell : grid.rules().board()) {
    board[grid.rules().indexOf(cell)] = static_cast<std::int8_t>(marks.markAt(cell));
  }
}

void writeAfloat(const OpponentGrid& grid, std::span<std::int8_t> afloat) {
  for (int length = 1; std::int8_t & count : afloat) {
    count = static_cast<std::int8_t>(grid.shipsAfloat() > 0 ? grid.mayBeAfloat()[length++] : 0);
  }
}

ReadObservation readObservation(const Rules& rules, const Observation& observation,
                                std::size_t budget) {
  const Position marks = marksOf(rules, observation.board);
  const ShipCounts known = lengthsSunk(rules, observation.afloat);
  return {marks, known, ReadingSearch(marks, known).run(budget)};
}

void refuseObservation(const Rules& rules) {
  throw InputError(
      fmt::format("no fleet gives this board and 'afloat' under the rules {}", shortName(rules)));
}

}  // namespace battleship::training
