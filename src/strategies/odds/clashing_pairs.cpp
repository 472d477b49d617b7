#include "battleship/strategies/odds/clashing_pairs.h"

#include <utility>

namespace battleship::odds {

ClashingPairs::ClashingPairs(const SpotTable& table, int firstLength, int secondLength)
    : table_(table),
      first_(table.segment(firstLength)),
      second_(table.segment(secondLength)),
      isOneLength_(firstLength == secondLength) {
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  forEachBit(table.all(), first_, [&](std::size_t first) {
    forEachBit(table.clashes(first), second_, [&](std::size_t second) {
      if (!isOneLength_ || first < second) pairs.emplace_back(first, second);
    });
  });

  all_ = BitRows(1, (pairs.size() + kWordBits - 1) / kWordBits);
  const Rules& rules = table.puzzle().rules;
  BitRows overCell(static_cast<std::size_t>(rules.cells()), words());
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    all_.set(0, pair);
    for (const Ship& ship : {table.ship(pairs[pair].first), table.ship(pairs[pair].second)}) {
      for (int step = 0; step < ship.length(); ++step) {
        overCell.set(rules.indexOf(ship.cell(step)), pair);
      }
    }
  }

  broken_ = BitRows(table.slots(), words());
  forEachBit(table.all(), {0, table.words()}, [&](std::size_t slot) {
    forEachCellKeptClear(rules, table.ship(slot), [&](GridPosition cell) {
      broken_.include(slot, overCell[rules.indexOf(cell)]);
    });
  });
}

}  // namespace battleship::odds
