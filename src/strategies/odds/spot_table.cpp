#include "battleship/strategies/odds/spot_table.h"

namespace battleship::odds {

SpotTable::SpotTable(const Puzzle& puzzle) : puzzle_(puzzle) {
  const Rules& rules = puzzle.rules;
  std::vector<std::size_t> used;
  used.reserve(puzzle.spots.size());
  spots_.reserve(puzzle.spots.size() + kMaxShipLength * kWordBits);
  for (int length = kMaxShipLength; length >= 1; --length) {
    const std::size_t begin = spots_.size() / kWordBits;
    for (std::size_t spot = 0; spot < puzzle.spots.size(); ++spot) {
      if (puzzle.spots[spot].length() != length) continue;
      used.push_back(spots_.size());
      spots_.push_back(spot);
    }
    segments_[length] = {begin, (spots_.size() + kWordBits - 1) / kWordBits};
    spots_.resize(segments_[length].end * kWordBits);
  }

  all_ = BitRows(1, spots_.size() / kWordBits);
  BitRows overCell(static_cast<std::size_t>(rules.cells()), words());
  for (const std::size_t slot : used) {
    all_.set(0, slot);
    for (int step = 0; step < ship(slot).length(); ++step) {
      overCell.set(rules.indexOf(ship(slot).cell(step)), slot);
    }
  }

  clashes_ = BitRows(slots(), words());
  for (const std::size_t slot : used) {
    forEachCellKeptClear(rules, ship(slot), [&](GridPosition cell) {
      clashes_.include(slot, overCell[rules.indexOf(cell)]);
    });
  }

  hitsUnder_.resize(slots());
  sinkings_.resize(slots());
  for (const GridPosition hit : puzzle.hits) {
    std::vector<std::size_t>& over = slotsOver_.emplace_back();
    over.reserve(kMaxShipsOverCell);
    forEachBit(overCell[rules.indexOf(hit)], {0, words()}, [&](std::size_t slot) {
      over.push_back(slot);
      sinkings_[slot] = puzzle.countsAsSunk(ship(slot)) ? 1 : 0;
      hitsUnder_[slot].set(slotsOver_.size() - 1);
    });
  }
}

}  // namespace battleship::odds
