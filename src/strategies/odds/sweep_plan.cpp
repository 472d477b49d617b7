#include "battleship/strategies/odds/sweep_plan.h"

#include <algorithm>
#include <bit>
#include <bitset>

namespace battleship::odds {
namespace {

constexpr std::size_t kWindowBits = 128;

int countCells(Window cells) {
  return std::popcount(static_cast<std::uint64_t>(cells)) +
         std::popcount(static_cast<std::uint64_t>(cells >> 64));
}

std::size_t placeOf(const Rules& rules, GridPosition cell) {
  const int place = rules.columns <= rules.rows
                        ? cell.rowIndex() * rules.columns + cell.columnIndex()
                        : cell.columnIndex() * rules.rows + cell.rowIndex();
  return static_cast<std::size_t>(place);
}

}  // namespace

SubFleets::SubFleets(const Puzzle& puzzle) {
  int parts = 1;
  for (int length = 1; length <= kMaxShipLength; ++length) parts *= puzzle.ships[length] + 1;
  for (int part = 0; part < parts; ++part) {
    without_[0].push_back(static_cast<Index>(part));
    lengths_.push_back(1);
    room_.push_back(0);
    int stride = 1;
    for (int length = 1; length <= kMaxShipLength; ++length) {
      const int ships = part / stride % (puzzle.ships[length] + 1);
      without_[static_cast<std::size_t>(length)].push_back(
          static_cast<Index>(ships > 0 ? part - stride : parts));
      if (ships > 0) lengths_.back() |= 1U << length;
      // Ships that may not touch are disjoint rectangles once padded below and to the right.
      room_.back() += ships * (puzzle.rules.shipsMayTouch ? length : 2 * (length + 1));
      stride *= puzzle.ships[length] + 1;
    }
  }
}

std::optional<SweepPlan> SweepPlan::of(const Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  SweepPlan plan;
  plan.shipsMayTouch_ = rules.shipsMayTouch;
  plan.stops_.resize(static_cast<std::size_t>(rules.cells()) + 1);
  for (const GridPosition hit : puzzle.hits) plan.stops_[placeOf(rules, hit)].isHit = true;

  bool fits = true;
  for (std::size_t spot = 0; spot < puzzle.spots.size(); ++spot) {
    const Ship& ship = puzzle.spots[spot];
    const std::size_t start = placeOf(rules, ship.bow());
    Move move{spot, ship.length(), 0, 0};
    forEachCellKeptClear(rules, ship, [&](GridPosition cell) {
      const std::size_t place = placeOf(rules, cell);
      fits = fits && place < start + kWindowBits;
      if (!fits || place < start) return;
      move.keptClear |= Window{1} << (place - start);
      if (ship.contains(cell)) move.body |= Window{1} << (place - start);
    });
    plan.stops_[start].moves.push_back(move);
  }
  if (!fits) return std::nullopt;

  const int width = std::min(rules.rows, rules.columns);
  std::bitset<kMaxCells> matters;
  Area padded;
  for (std::size_t place = plan.end(); place-- > 0;) {
    Stop& stop = plan.stops_[place];
    stop.matters = plan.stops_[place + 1].matters << 1 | Window{stop.isHit};
    for (const Move& move : stop.moves) stop.matters |= move.body;
    for (std::size_t ahead = 0; ahead < kWindowBits; ++ahead) {
      if ((stop.matters >> ahead & 1) == 0 || matters[place + ahead]) continue;
      matters.set(place + ahead);
      const auto cell = static_cast<int>(place + ahead);
      for (const int down : {0, 1}) padded.row(cell / width + down) |= 3U << (cell % width);
    }
    stop.cellsThatMatter = static_cast<int>(matters.count());
    stop.paddedCells = padded.count();
    if (!stop.isHit) stop.moves.push_back({puzzle.spots.size(), 0, 1, 1});
  }
  return plan;
}

std::optional<SweepPlan::Front> SweepPlan::settle(Front front) const {
  for (; front.place < end(); ++front.place, front.taken >>= 1) {
    if ((front.taken & 1) != 0) continue;
    const Stop& stop = stops_[front.place];
    for (const Move& move : stop.moves) {
      if (move.length > 0 && (move.body & front.taken) == 0) {
        return Front{front.place, front.taken & stop.matters};
      }
    }
    if (stop.isHit) return std::nullopt;
  }
  return Front{end(), 0};
}

int SweepPlan::roomLeft(const Front& front) const {
  const Stop& stop = stops_[front.place];
  return shipsMayTouch_ ? stop.cellsThatMatter - countCells(front.taken) : stop.paddedCells;
}

}  // namespace battleship::odds
