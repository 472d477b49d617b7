#include "battleship/strategies/expert/endgame.h"

#include <algorithm>

#include "battleship/core/random.h"
#include "battleship/strategies/odds/cover_search.h"

namespace battleship::expert {
namespace {

std::int64_t missesAfter(const Endgame& endgame, Layouts layouts, CellSet shot, HitCounts& counts,
                         std::size_t cell) {
  std::int64_t misses = 0;
  for (;;) {
    Answers answers = endgame.fire(layouts, shot, cell);
    misses += std::ssize(answers.misses);
    shot |= only(cell);
    // One group carries on in this loop, and inherits the counts less those of the others.
    layouts = answers.misses;
    if (layouts.empty()) {
      layouts = answers.hits.back();
      answers.hits.removeLast();
    }
    for (const Layouts group : answers.hits) {
      if (group.size() == 1) {
        forEachCell(group[0].cells & ~shot, [&](std::size_t other) { --counts[other]; });
        continue;
      }
      HitCounts part = countHits(group, shot);
      for (std::size_t other = 0; other < counts.size(); ++other) {
        counts[other] = static_cast<std::int16_t>(counts[other] - part[other]);
      }
      const std::size_t next = likeliestCell(part);
      if (part[next] > 0) misses += missesAfter(endgame, group, shot, part, next);
    }
    if (layouts.size() == 1) return misses;
    counts[cell] = 0;
    cell = likeliestCell(counts);
    if (counts[cell] == 0) return misses;
  }
}

}  // namespace

/// Adds every layout to an endgame, as its spots alone.
class Endgame::Lister {
 public:
  Lister(const odds::Puzzle& puzzle, std::size_t limit, Endgame& endgame)
      : table_(puzzle),
        limit_(limit),
        work_(kWorkPerLayout * static_cast<std::int64_t>(limit + 1000)),
        endgame_(endgame),
        free_(kMaxShips + 1, table_.words()) {}

  bool run() {
    return odds::forEachCover(table_, work_, [&](const odds::Cover& cover) {
      slots_ = cover.slots;
      lengths_ = cover.rest.lengths();
      std::copy_n(cover.free, table_.words(), free_[0]);
      place(0);
    });
  }

 private:
  static constexpr std::int64_t kWorkPerLayout = 400;
  static constexpr std::int64_t kStepCost = 30;

  void place(std::size_t depth) {
    if (depth == lengths_.size()) return record();
    // Equal ships go in ascending slots, so that no layout comes twice.
    const bool repeats = depth > 0 && lengths_[depth] == lengths_[depth - 1];
    const std::size_t least = repeats ? slots_.back() : 0;
    odds::forEachBit(free_[depth], table_.segment(lengths_[depth]), [&](std::size_t slot) {
      if (slot < least || work_ < 0) return;
      work_ -= kStepCost;
      if (depth + 1 < lengths_.size()) {
        free_.assignWithout(depth + 1, free_[depth], table_.clashes(slot));
      }
      slots_.add(slot);
      place(depth + 1);
      slots_.removeLast();
    });
  }

  void record() {
    std::vector<std::uint16_t>& ships = endgame_.ships_;
    const auto first = static_cast<std::uint32_t>(ships.size());
    for (const std::size_t slot : slots_) {
      ships.push_back(static_cast<std::uint16_t>(table_.spot(slot)));
    }
    endgame_.layouts_.push_back({0, first, static_cast<std::uint32_t>(ships.size()), keys_.next()});
    if (endgame_.layouts_.size() > limit_) work_ = -1;
  }

  odds::SpotTable table_;
  std::size_t limit_;
  std::int64_t work_;
  Endgame& endgame_;
  odds::BitRows free_;
  odds::SlotList slots_;
  InlineList<int, kMaxShips> lengths_;
  Random keys_{0};
};

std::optional<Endgame> Endgame::of(const odds::Puzzle& puzzle, std::size_t limit) {
  Endgame endgame;
  if (puzzle.isRefuted || !Lister(puzzle, std::min(limit, kMaxLayouts), endgame).run() ||
      endgame.layouts_.empty()) {
    return std::nullopt;
  }

  endgame.chances_.resize(puzzle.spots.size());
  for (const std::size_t spot : endgame.ships_) ++endgame.chances_[spot];
  Area open;
  for (std::size_t spot = 0; spot < puzzle.spots.size(); ++spot) {
    endgame.chances_[spot] /= static_cast<double>(endgame.layouts_.size());
    if (endgame.chances_[spot] > 0) open |= puzzle.spots[spot].occupiedArea();
  }
  std::array<CellSet, kMaxCells> bits{};
  for (const GridPosition cell : open - puzzle.hits) {
    if (endgame.cells_.size() == kMaxEndgameCells) return std::nullopt;
    bits[puzzle.rules.indexOf(cell)] = only(endgame.cells_.size());
    endgame.cells_.push_back(cell);
  }

  endgame.namesHits_ = puzzle.rules.namesHits();
  for (const Ship& ship : puzzle.spots) {
    Spot spot{0, static_cast<std::size_t>(puzzle.rules.announcesLength() ? ship.length() : 1)};
    for (int step = 0; step < ship.length(); ++step) {
      spot.cells |= bits[puzzle.rules.indexOf(ship.cell(step))];
    }
    for (int step = 0; endgame.namesHits_ && step < ship.length() && spot.firstHit == 0; ++step) {
      if (puzzle.hits.contains(ship.cell(step))) {
        spot.firstHit = 1 + puzzle.rules.indexOf(ship.cell(step));
      }
    }
    endgame.spots_.push_back(spot);
  }
  for (Layout& layout : endgame.layouts_) {
    for (std::size_t ship = layout.firstShip; ship < layout.endShip; ++ship) {
      layout.cells |= endgame.spots_[endgame.ships_[ship]].cells;
    }
  }
  return endgame;
}

std::size_t Endgame::numberOf(GridPosition cell) const {
  return static_cast<std::size_t>(std::lower_bound(cells_.begin(), cells_.end(), cell) -
                                  cells_.begin());
}

std::size_t Endgame::answerOf(const Layout& layout, CellSet shot, CellSet target) const {
  std::size_t answer = 0;
  for (std::size_t ship = layout.firstShip; ship < layout.endShip; ++ship) {
    const Spot& spot = spots_[ships_[ship]];
    answer += (spot.cells & ~shot) == target ? spot.sinking : 0;
  }
  return answer;
}

// A new name tells the ship's length and no more, since equal ships come in any order. An old one
// tells which earlier hits were this ship's, so the first of those stands for it.
std::size_t Endgame::namedAnswerOf(const Layout& layout, CellSet shot, CellSet target) const {
  std::size_t ship = layout.firstShip;
  while ((spots_[ships_[ship]].cells & target) == 0) ++ship;
  const Spot& spot = spots_[ships_[ship]];
  std::size_t name = spot.firstHit;
  forEachCell(spot.cells & shot, [&](std::size_t cell) {
    if (name == 0) name = kMaxCells + 1 + cell;
  });
  return 2 * (name * kMaxShipLength + spot.sinking) + ((spot.cells & ~shot) == target ? 1 : 0);
}

Answers Endgame::fire(Layouts layouts, CellSet shot, std::size_t cell) const {
  const CellSet target = only(cell);
  const auto firstHit = std::partition(layouts.begin(), layouts.end(), [&](const Layout& layout) {
    return (layout.cells & target) == 0;
  });
  Answers answers;
  answers.misses = {layouts.begin(), firstHit};
  const auto groupBy = [&](auto answerFrom) {
    for (auto begin = firstHit; begin != layouts.end();) {
      // Only hits that leave their names out can make more groups than there is room for.
      const bool isLast = begin + 1 == layouts.end() || answers.hits.size() + 1 == kMaxAnswersToHit;
      if (isLast) return answers.hits.add({begin, layouts.end()});
      const std::size_t answer = answerFrom(*begin);
      const auto end = std::partition(begin + 1, layouts.end(), [&](const Layout& layout) {
        return answerFrom(layout) == answer;
      });
      answers.hits.add({begin, end});
      begin = end;
    }
  };
  if (namesHits_) {
    groupBy([&](const Layout& layout) { return namedAnswerOf(layout, shot, target); });
  } else {
    groupBy([&](const Layout& layout) { return answerOf(layout, shot, target); });
  }
  return answers;
}

std::size_t likeliestCell(const HitCounts& counts) {
  // Two passes without branches, which compilers turn into vector code.
  std::int16_t most = 0;
  for (const std::int16_t count : counts) most = count > most ? count : most;
  constexpr auto kEnd = static_cast<std::int16_t>(kMaxEndgameCells);
  std::int16_t first = kEnd;
  for (std::int16_t cell = 0; cell < kEnd; ++cell) {
    const bool isBest = counts[static_cast<std::size_t>(cell)] == most;
    const auto rank = static_cast<std::int16_t>(cell | (isBest ? 0 : kEnd));
    first = rank < first ? rank : first;
  }
  return static_cast<std::size_t>(first);
}

std::int64_t playOut(Endgame& endgame, std::size_t cell) {
  HitCounts counts = countHits(endgame.layouts(), 0);
  return missesAfter(endgame, endgame.layouts(), 0, counts, cell);
}

}  // namespace battleship::expert
