#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "battleship/strategies/odds/spot_table.h"

namespace battleship::expert {

/// Some of an endgame's cells, which it numbers from 0 in reading order, leaving out those where
/// no ship can be. So 128 bits are enough even on a large board.
using CellSet = __uint128_t;
inline constexpr std::size_t kMaxEndgameCells = 128;

template <typename Visit>
void forEachCell(CellSet cells, Visit visit) {
  const std::array words{static_cast<odds::Word>(cells), static_cast<odds::Word>(cells >> 64)};
  odds::forEachBit(words.data(), {0, words.size()}, visit);
}

[[nodiscard]] constexpr CellSet only(std::size_t cell) { return CellSet{1} << cell; }

/// One way that the ships afloat may lie.
struct Layout {
  /// Their cells that had not been hit when the endgame was listed.
  CellSet cells;
  /// Its ships, as a range that only its `Endgame` can read.
  std::uint32_t firstShip;
  std::uint32_t endShip;
  /// Random, so that a sum of keys names a set of layouts.
  std::uint64_t key;
};

using Layouts = std::span<Layout>;

/// For each cell, how many of some layouts have a ship there that has not been shot.
using HitCounts = std::array<std::int16_t, kMaxEndgameCells>;

[[nodiscard]] inline HitCounts countHits(Layouts layouts, CellSet shot) {
  HitCounts counts{};
  for (const Layout& layout : layouts) {
    forEachCell(layout.cells & ~shot, [&](std::size_t cell) { ++counts[cell]; });
  }
  return counts;
}

/// A hit may sink its ship or not, and may name any ship.
inline constexpr std::size_t kMaxAnswersToHit = 2 * std::size_t{kMaxShips + kMaxShipLength};

/// Layouts sorted by their answer to one shot.
struct Answers {
  Layouts misses;
  /// A group for each different answer to a hit. None is empty.
  InlineList<Layouts, kMaxAnswersToHit> hits;
};

/// A position with few enough layouts to list them all. Every game from here has the same number
/// of hits, so searches count misses: the total over all layouts.
class Endgame {
 public:
  /// `HitCounts` must hold the count.
  static constexpr std::size_t kMaxLayouts = 32'000;

  /// Nothing if there is no layout, or more than `limit`, or if they are too hard to find.
  [[nodiscard]] static std::optional<Endgame> of(const odds::Puzzle& puzzle, std::size_t limit);

  /// Searches reorder them.
  [[nodiscard]] Layouts layouts() { return layouts_; }
  [[nodiscard]] const odds::SpotChances& chances() const { return chances_; }
  /// The cells, by their number.
  [[nodiscard]] const std::vector<GridPosition>& cells() const { return cells_; }
  /// `cell` must be one of `cells`.
  [[nodiscard]] std::size_t numberOf(GridPosition cell) const;

  /// Reorders `layouts` by their answer at `cell`, after the shots at `shot`.
  [[nodiscard]] Answers fire(Layouts layouts, CellSet shot, std::size_t cell) const;

 private:
  class Lister;

  struct Spot {
    CellSet cells;
    /// The answer to its sinking, from 1.
    std::size_t sinking;
    /// The first hit that it had when the endgame was listed, numbered from 1; or 0.
    std::size_t firstHit = 0;
  };

  [[nodiscard]] std::size_t answerOf(const Layout& layout, CellSet shot, CellSet target) const;
  [[nodiscard]] std::size_t namedAnswerOf(const Layout& layout, CellSet shot, CellSet target) const;

  bool namesHits_ = false;
  std::vector<GridPosition> cells_;
  std::vector<Spot> spots_;
  std::vector<std::uint16_t> ships_;
  std::vector<Layout> layouts_;
  odds::SpotChances chances_;
};

struct Solution {
  /// The fewest misses, over all layouts, that any way of playing has.
  std::int64_t misses;
  /// A first shot that achieves it.
  GridPosition cell;
};

/// Solves an endgame outright, by branch and bound, taking any sure hit at once. It starts with one
/// of `firstShots`. Nothing if that means looking at more than `work` layouts.
[[nodiscard]] std::optional<Solution> solve(Endgame& endgame, std::int64_t work,
                                            const Area& firstShots);

/// The first of the cells with the highest count.
[[nodiscard]] std::size_t likeliestCell(const HitCounts& counts);

/// The misses, over all layouts, of firing at `cell` and from then on at the likeliest cell.
[[nodiscard]] std::int64_t playOut(Endgame& endgame, std::size_t cell);

}  // namespace battleship::expert
