#include "battleship/strategies/adaptive/traits.h"

#include <algorithm>

#include "battleship/strategies/adaptive/relations.h"

namespace battleship::adaptive {
namespace {

constexpr double kSlowDecay = 0.98;
constexpr double kFastDecay = 0.6;

/// Sorts the spots of each length into quantile bands, with the lowest values in band 0.
History::Ranks ranksOf(const Spots& spots, const SpotValues& values) {
  constexpr std::array kShares{0.04, 0.12, 0.3, 0.6, 0.85};
  History::Ranks ranks(spots.size());
  for (const int length : spots.lengths()) {
    const auto [begin, end] = spots.ofLength(length);
    SpotValues sorted(values.data() + begin, values.data() + end);
    std::sort(sorted.begin(), sorted.end());
    for (const double share : kShares) {
      const double bound =
          sorted[static_cast<std::size_t>(share * static_cast<double>(end - begin))];
      for (std::size_t spot = begin; spot < end; ++spot) {
        if (values[spot] > bound) ++ranks[spot];
      }
    }
  }
  return ranks;
}

/// The middle of a ship, in half cells.
int rowOf(const Placement& at) { return at.ship.bow().rowIndex() + at.ship.stern().rowIndex(); }
int columnOf(const Placement& at) {
  return at.ship.bow().columnIndex() + at.ship.stern().columnIndex();
}
int halfOf(int middle, int side) {
  return middle == side - 1 ? 2 : static_cast<int>(middle >= side);
}

int rowsToEdge(const Placement& at) {
  return std::min(at.ship.bow().rowIndex(), at.rules.rows - 1 - at.ship.stern().rowIndex());
}
int columnsToEdge(const Placement& at) {
  return std::min(at.ship.bow().columnIndex(),
                  at.rules.columns - 1 - at.ship.stern().columnIndex());
}

int directionOf(const Placement& at) {
  return at.ship.length() == 1 ? 2 : static_cast<int>(at.ship.direction());
}
int edgeOf(const Placement& at) { return liesAlongEdge(at) ? 1 : 0; }
int depthOf(const Placement& at) { return std::min({rowsToEdge(at), columnsToEdge(at), 3}); }
int cornerOf(const Placement& at) {
  return std::min(std::max(rowsToEdge(at), columnsToEdge(at)), 2);
}
int ninthOf(const Placement& at) {
  return 3 * (3 * (rowOf(at) + 1) / (2 * at.rules.rows)) +
         3 * (columnOf(at) + 1) / (2 * at.rules.columns);
}
/// The row of a ship that lies across, or the column of one that lies down.
int lineOf(const Placement& at) {
  return at.ship.direction() == Direction::Across ? at.ship.bow().rowIndex()
                                                  : at.ship.bow().columnIndex();
}

template <int (*CategoryOf)(const Placement&)>
int byLength(const Placement& at) {
  return CategoryOf(at) * kMaxShipLength + at.ship.length() - 1;
}

template <int (*CategoryOf)(const Placement&)>
int bySize(const Placement& at) {
  return 2 * CategoryOf(at) + static_cast<int>(at.ship.length() >= shortestBigLength(at.rules));
}

/// Returns 1 if the ship overlaps one of that earlier fleet, and 2 if it has the very same spot.
template <std::size_t GamesBack>
int reuseOf(const Placement& at) {
  int reuse = 0;
  for (const Ship& old : at.history.lastFleets[GamesBack]) {
    reuse = std::max(reuse, old == at.ship ? 2 : static_cast<int>(old.overlaps(at.ship)));
  }
  return reuse;
}

constexpr auto kTraits = std::to_array<Trait>({
    {directionOf,
     Trait::Common,
     {"lay your ships along a letter, as in B2-B5", "lay your ships along a number, as in B2-E2"}},
    {edgeOf, Trait::Common, {"keep your ships off the edge", "lay your ships along the edge"}},
    {rowHalfOf,
     Trait::Common,
     {"hide in the half with the early letters", "hide in the half with the late letters"}},
    {columnHalfOf,
     Trait::Common,
     {"hide in the half with the low numbers", "hide in the half with the high numbers"}},
    {depthOf, Trait::Rare, {"let your ships reach the edge", "hide one cell in from the edge", ""}},
    {cornerOf, Trait::Rare, {"hide in the corners"}},
    {ninthOf},
    {[](const Placement& at) { return 2 * lineOf(at) + static_cast<int>(at.ship.direction()); }},
    {[](const Placement& at) {
      return (at.ship.bow().rowIndex() + at.ship.bow().columnIndex()) % 2;
    }},
    {byLength<directionOf>},
    {byLength<edgeOf>},
    {bySize<rowHalfOf>},
    {bySize<columnHalfOf>},
    {byLength<ninthOf>},
    {reuseOf<0>,
     Trait::Rare,
     {"move your ships off the cells of your last fleet", "",
      "leave ships where they lay last time"}},
    {[](const Placement& at) -> int { return at.history.searchedLate[at.spot]; },
     Trait::Evasive,
     {"hide where your opponent fires late"}},
    {[](const Placement& at) -> int { return at.history.searchedLateRecently[at.spot]; },
     Trait::Evasive},
    {[](const Placement& at) -> int { return at.history.oftenUsed[at.spot]; },
     Trait::Rare,
     {"come back to the same cells"}},
    {reuseOf<1>},
    {[](const Placement& at) { return static_cast<int>(at.spot); }},
});

}  // namespace

History::History(const Spots& spots)
    : searchedLate(spots.size()),
      searchedLateRecently(spots.size()),
      oftenUsed(spots.size()),
      spots_(spots),
      allSearches_(spots, kSlowDecay),
      lastSearches_(spots, kFastDecay),
      cellUses_(static_cast<std::size_t>(spots.rules().cells())) {}

void History::learn(const PastGame& game) {
  const Search search(spots_, game.fired);
  allSearches_.learn(search);
  // The large weight lets each spot's own evidence outweigh that of its mirror images.
  lastSearches_.learn(search, 10);
  searchedLate = ranksOf(spots_, allSearches_.speeds());
  searchedLateRecently = ranksOf(spots_, lastSearches_.speeds());

  lastFleets = {game.opponentFleet, lastFleets[0]};
  for (double& uses : cellUses_) uses *= kSlowDecay;
  for (const GridPosition cell : occupiedArea(game.opponentFleet)) {
    ++cellUses_[spots_.rules().indexOf(cell)];
  }
  SpotValues disuse(spots_.size(), 1);
  for (std::size_t spot = 0; spot < spots_.size(); ++spot) {
    for (int step = 0; step < spots_[spot].length(); ++step) {
      disuse[spot] /= 1 + cellUses_[spots_.rules().indexOf(spots_[spot].cell(step))];
    }
  }
  oftenUsed = ranksOf(spots_, disuse);
}

std::span<const Trait> traits() { return kTraits; }

bool liesAlongEdge(const Placement& at) {
  return (directionOf(at) != 1 && rowsToEdge(at) == 0) ||
         (directionOf(at) != 0 && columnsToEdge(at) == 0);
}

int rowHalfOf(const Placement& at) { return halfOf(rowOf(at), at.rules.rows); }
int columnHalfOf(const Placement& at) { return halfOf(columnOf(at), at.rules.columns); }

}  // namespace battleship::adaptive
