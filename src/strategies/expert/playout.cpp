#include "battleship/strategies/expert/playout.h"

#include <algorithm>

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
