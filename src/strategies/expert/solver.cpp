#include <algorithm>
#include <limits>

#include "battleship/core/random.h"
#include "battleship/strategies/expert/endgame.h"

namespace battleship::expert {
namespace {

class Solver {
 public:
  Solver(const Endgame& endgame, std::int64_t work, std::size_t positions)
      : endgame_(endgame),
        work_(work),
        table_(std::bit_ceil(positions)),
        room_(table_.size() / 4 * 3) {}

  std::optional<Solution> run(Layouts layouts, const Area& firstShots) {
    Solution best{std::numeric_limits<int>::max(), {}};
    for (const Move& move : movesOf(layouts, 0)) {
      if (!firstShots.contains(endgame_.cells()[move.cell])) continue;
      const int misses = missesAfter(layouts, 0, move.cell, static_cast<int>(best.misses));
      if (misses < best.misses) best = {misses, endgame_.cells()[move.cell]};
    }
    return work_ >= 0 && best.cell.isValid() ? std::optional(best) : std::nullopt;
  }

 private:
  struct Move {
    std::int16_t hits;
    std::uint8_t cell;
  };
  using Moves = InlineList<Move, kMaxEndgameCells>;

  /// No way of playing has fewer misses than this.
  struct Bound {
    int misses = 0;
    bool isExact = false;
  };

  struct Entry {
    /// 0 while the entry is free.
    std::uint64_t key = 0;
    Bound bound;
  };

  /// Likeliest first. A sure hit comes alone.
  Moves movesOf(Layouts layouts, CellSet shot) {
    work_ -= std::ssize(layouts);
    const HitCounts counts = countHits(layouts, shot);
    Moves moves;
    for (std::size_t cell = 0; cell < endgame_.cells().size(); ++cell) {
      const Move move{counts[cell], static_cast<std::uint8_t>(cell)};
      if (move.hits == std::ssize(layouts)) return {move};
      if (move.hits > 0) moves.add(move);
    }
    std::sort(moves.begin(), moves.end(), [](Move left, Move right) {
      return left.hits != right.hits ? left.hits > right.hits : left.cell < right.cell;
    });
    return moves;
  }

  /// What is known of a position. Its misses do not matter, since no layout has a ship there.
  Bound& boundOf(Layouts layouts, CellSet shot) {
    if (layouts.size() <= 1) return solved_;
    const CellSet hits = shot & layouts[0].cells;
    std::uint64_t key =
        Random::derive(static_cast<std::uint64_t>(hits), static_cast<std::uint64_t>(hits >> 64));
    for (const Layout& layout : layouts) key += layout.key;
    for (auto index = static_cast<std::size_t>(key);; ++index) {
      Entry& entry = table_[index & (table_.size() - 1)];
      if (entry.key == key) return entry.bound;
      if (entry.key != 0) continue;
      if (--room_ == 0) work_ = -1;
      entry = {key, firstBound(layouts, shot)};
      return entry.bound;
    }
  }

  /// At best, each shot hits layouts that all the shots before it missed.
  Bound firstBound(Layouts layouts, CellSet shot) {
    const Moves moves = movesOf(layouts, shot);
    Bound bound{0, moves.empty()};
    auto unhit = static_cast<int>(layouts.size());
    for (const Move& move : moves) bound.misses += std::max(0, unhit -= move.hits);
    return bound;
  }

  /// Makes `bound` exact, or else raises it to `limit` or more.
  void improve(Bound& bound, Layouts layouts, CellSet shot, int limit) {
    if (bound.isExact || bound.misses >= limit) return;
    int best = std::numeric_limits<int>::max();
    for (const Move& move : movesOf(layouts, shot)) {
      best = std::min(best, missesAfter(layouts, shot, move.cell, std::min(best, limit)));
      if (best <= bound.misses) break;
    }
    bound = {best, best < limit};
  }

  /// The fewest misses after firing at `cell` if that is under `limit`, or else a bound.
  int missesAfter(Layouts layouts, CellSet shot, std::size_t cell, int limit) {
    work_ -= std::ssize(layouts) + kMoveCost;
    if (work_ < 0) return limit;
    const Answers answers = endgame_.fire(layouts, shot, cell);
    shot |= only(cell);
    auto misses = static_cast<int>(answers.misses.size());
    InlineList<Group, kMaxAnswersToHit + 1> groups;
    for (const Layouts group : answers.hits) groups.add({group, &boundOf(group, shot)});
    groups.add({answers.misses, &boundOf(answers.misses, shot)});
    for (const Group& group : groups) misses += group.bound->misses;
    for (const Group& group : groups) {
      if (misses >= limit) break;
      misses -= group.bound->misses;
      improve(*group.bound, group.layouts, shot, limit - misses);
      misses += group.bound->misses;
    }
    return misses;
  }

  struct Group {
    Layouts layouts;
    Bound* bound;
  };

  static constexpr std::int64_t kMoveCost = 10;

  const Endgame& endgame_;
  std::int64_t work_;
  /// Never grows, so that references into it last.
  std::vector<Entry> table_;
  std::size_t room_;
  Bound solved_{0, true};
};

}  // namespace

std::optional<Solution> solve(Endgame& endgame, std::int64_t work, const Area& firstShots) {
  const std::size_t layouts = endgame.layouts().size();
  const std::size_t positions =
      std::min(8 * layouts * layouts, static_cast<std::size_t>(work / 64));
  return Solver(endgame, work, positions + 256).run(endgame.layouts(), firstShots);
}

}  // namespace battleship::expert
