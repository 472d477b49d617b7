#include "battleship/core/mend.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "battleship/core/layout_search.h"
#include "battleship/core/wording.h"

namespace battleship {
namespace {

/// Most changes are settled in a few steps. The likeliest of the others get a longer search.
constexpr std::int64_t kGlanceSteps = 150;
constexpr std::int64_t kLookSteps = 2000;
/// For all the searches of one kind of mend.
constexpr std::int64_t kMendSteps = 25'000;

/// Searches that draw on one budget.
class FitChecker {
 public:
  Verdict verdictOn(const Position& position, std::int64_t steps) {
    if (left_ <= 0) return Verdict::Undecided;
    const FoundLayout found = findLayout(position, steps);
    left_ -= found.steps + 1;
    return found.verdict;
  }
  bool fits(const Position& position) {
    return verdictOn(position, kLookSteps) == Verdict::Possible;
  }

 private:
  std::int64_t left_ = kMendSteps;
};

Position withChanges(Position position, const std::vector<MarkChange>& changes) {
  for (const auto& [cell, mark] : changes) position.setMark(cell, mark);
  return position;
}

std::vector<MarkChange> markingAll(const Area& cells, Mark mark) {
  std::vector<MarkChange> changes;
  for (const GridPosition cell : cells) changes.push_back({cell, mark});
  return changes;
}

/// The unbroken line of `cells` through `cell`, which is one of them.
Ship runThrough(const Area& cells, GridPosition cell, Direction direction) {
  const int down = direction == Direction::Down ? 1 : 0;
  const auto endTowards = [&](int sign) {
    GridPosition end = cell;
    for (GridPosition next = cell; next.isValid() && cells.contains(next);
         next = next.moved(sign * down, sign * (1 - down))) {
      end = next;
    }
    return end;
  };
  return {endTowards(-1), endTowards(1)};
}

/// The hits to mark as sunk so that one line of marks becomes a whole sunken ship.
std::vector<MarkChange> restOfShip(const Position& position, GridPosition last) {
  if (position.sunkCount) return {};
  std::vector<Ship> runs;
  const Area struck = position.struck();
  for (const GridPosition cell : position.hits) {
    for (const Direction direction : {Direction::Across, Direction::Down}) {
      // The line may run on into a ship that sank earlier.
      for (const Area& cells : {struck, position.hits}) {
        const Ship run = runThrough(cells, cell, direction);
        if (run.isValid() && std::find(runs.begin(), runs.end(), run) == runs.end()) {
          runs.push_back(run);
        }
      }
    }
  }
  const auto merit = [&](const Ship& run) { return std::pair{run.contains(last), run.length()}; };
  std::stable_sort(runs.begin(), runs.end(),
                   [&](const Ship& one, const Ship& other) { return merit(one) > merit(other); });
  FitChecker checker;
  for (const Ship& run : runs) {
    auto changes = markingAll(run.occupiedArea() & position.hits, Mark::Sunk);
    if (checker.fits(withChanges(position, changes))) return changes;
  }
  return {};
}

/// How likely it is that the person meant a change: 0 is the likeliest. Nothing if the change only
/// adds to what a fleet must fit.
std::optional<int> rankOf(const Position& position, MarkChange change, GridPosition last,
                          bool shipSeemsSunk) {
  const auto [cell, mark] = change;
  const Mark old = position.markAt(cell);
  if (mark == old || (mark == Mark::Sunk && position.sunkCount)) return std::nullopt;
  const bool finishesShip = mark == Mark::Sunk && position.sunk.isBeside(cell);
  const bool mayAddSinking = mark == Mark::Hit && position.sunkCount &&
                             (position.hits.isBeside(cell) || position.rules.fleet[1] > 0);
  if (old == Mark::None && !finishesShip && !mayAddSinking) return std::nullopt;

  if (finishesShip && old == Mark::Hit) return 0;
  // To call a hit on a ship that has sunk a miss would mislead.
  if (mark == Mark::Miss && shipSeemsSunk) return 8;
  if (finishesShip && old == Mark::None && !shipSeemsSunk && cell != last) {
    return last.isValid() && position.markAt(last) != Mark::Sunk ? 4 : 1;
  }
  // A tap moves a mark on from miss to hit to sunk, so the last one may be on its way.
  const bool isOneStep = std::abs(static_cast<int>(mark) - static_cast<int>(old)) == 1;
  if (cell == last) return mark != Mark::None && isOneStep ? 2 : 3;
  if (mark == Mark::None) return 7;
  // A wrong hit is likelier than a wrong miss that happens to matter.
  return isOneStep && old != Mark::Miss ? 5 : 6;
}

std::optional<MarkChange> singleChange(const Position& position, GridPosition last,
                                       bool shipSeemsSunk) {
  std::vector<std::tuple<int, int, GridPosition, Mark>> ranked;
  for (const GridPosition cell : position.rules.board()) {
    const int distance = last.isValid() ? std::abs(cell.rowIndex() - last.rowIndex()) +
                                              std::abs(cell.columnIndex() - last.columnIndex())
                                        : 0;
    for (const Mark mark : {Mark::None, Mark::Miss, Mark::Hit, Mark::Sunk}) {
      if (const auto rank = rankOf(position, {cell, mark}, last, shipSeemsSunk)) {
        ranked.emplace_back(*rank, distance, cell, mark);
      }
    }
  }
  std::sort(ranked.begin(), ranked.end());

  FitChecker glances;
  FitChecker looks;
  for (const auto& [rank, distance, cell, mark] : ranked) {
    const Position changed = withChanges(position, {{cell, mark}});
    const Verdict verdict = glances.verdictOn(changed, kGlanceSteps);
    if (verdict == Verdict::Possible || (verdict == Verdict::Undecided && looks.fits(changed))) {
      return MarkChange{cell, mark};
    }
  }
  return std::nullopt;
}

/// Puts the marks back on an empty board, and leaves out each one that no fleet then fits. Sunk
/// cells make sense only as whole ships, so those that adjoin go back together.
std::vector<MarkChange> marksToClear(const Position& position) {
  FitChecker checker;
  Position kept{position.rules};
  std::vector<MarkChange> changes;
  const auto putBack = [&](const Area& cells, Mark mark) {
    const Position more = withChanges(kept, markingAll(cells, mark));
    if (checker.fits(more)) {
      kept = more;
      return;
    }
    for (const GridPosition cell : cells) changes.push_back({cell, Mark::None});
  };
  for (Area left = position.sunk; !left.empty();) {
    const Area group = left.groupAround(*left.begin());
    putBack(group, Mark::Sunk);
    left -= group;
  }
  for (const Area& cells : {position.misses, position.hits}) {
    for (const GridPosition cell : cells) {
      putBack(Ship(cell, cell).occupiedArea(), position.markAt(cell));
    }
  }
  constexpr std::size_t kMostChanges = 10;
  if (changes.size() > kMostChanges || !FitChecker().fits(withChanges(position, changes)))
    return {};
  return changes;
}

/// "marking B4 and B5 as sunk", of changes to one mark.
std::string inWords(const std::vector<MarkChange>& changes) {
  std::string cells;
  for (const MarkChange& change : changes) {
    if (!cells.empty()) cells += &change == &changes.back() ? " and " : ", ";
    cells += toString(change.cell);
  }
  const Mark mark = changes.front().mark;
  if (mark == Mark::None) return "clearing " + cells;
  return fmt::format("marking {} as {}{}", cells, mark == Mark::Sunk ? "" : "a ", toString(mark));
}

/// The nearest other count that a fleet fits.
std::optional<int> countThatFits(const Position& position) {
  if (!position.sunkCount) return std::nullopt;
  FitChecker checker;
  Position changed = position;
  for (int gap = 1; gap <= position.rules.fleet.ships(); ++gap) {
    for (const int count : {*position.sunkCount + gap, *position.sunkCount - gap}) {
      changed.sunkCount = count;
      if (count >= 0 && checker.fits(changed)) return count;
    }
  }
  return std::nullopt;
}

}  // namespace

Mend findMend(const Position& position, GridPosition last) {
  Mend mend{std::nullopt, restOfShip(position, last)};
  if (mend.series.size() == 1) return {mend.series.front(), {}};
  mend.single = singleChange(position, last, !mend.series.empty());
  if (!mend.single && mend.series.empty()) mend.series = marksToClear(position);
  return mend;
}

void refuseMarks(const Position& position, GridPosition last) {
  const Mend mend = findMend(position, last);
  std::vector<std::string> ways;
  if (!mend.series.empty()) ways.push_back(inWords(mend.series));
  if (mend.single) ways.push_back(inWords({*mend.single}));
  if (const auto count = countThatFits(position)) {
    ways.push_back(fmt::format("a sunk count of {}", *count));
  }
  if (!ways.empty()) {
    throw NoFleetFits(fmt::format("no fleet fits these marks; {} would mend it",
                                  kit::joined(ways, ", or ") + (ways.size() > 1 ? "," : "")),
                      mend);
  }
  const Position empty{position.rules};
  if (position == empty || findLayout(empty).verdict == Verdict::Impossible) {
    throw NoFleetFits(
        fmt::format("no fleet fits these rules ({}); use a larger board or fewer ships",
                    describe(position.rules)),
        mend);
  }
  throw NoFleetFits("no fleet fits these marks, and no change of a few was found to mend it", mend);
}

}  // namespace battleship
