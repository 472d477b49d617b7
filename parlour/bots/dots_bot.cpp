// Dots and Boxes has two halves. First there are safe edges, which give no box a third side. When
// they run out, the board is chains and loops, and whoever is to move must open one. The other
// player can then keep control by a double-cross: leaving the last two boxes of a chain, or four of
// a loop, so that the opener must take them and open the next.

#include <algorithm>
#include <memory>
#include <optional>
#include <unordered_map>

#include "parlour/bots/bots.h"
#include "parlour/bots/dots_solver.h"

namespace parlour {
namespace {

using Edges = std::vector<Move>;

template <typename Test>
Edges edgesWhere(Edges edges, Test test) {
  std::erase_if(edges, [&](Move edge) { return !test(edge); });
  return edges;
}

Edges captures(const Dots& dots) {
  return edgesWhere(dots.moves(), [&](Move edge) { return dots.mostSidesBeside(edge) == 3; });
}

Edges safeEdges(const Dots& dots) {
  return edgesWhere(dots.moves(), [&](Move edge) { return dots.mostSidesBeside(edge) < 2; });
}

/// One of those that score highest.
template <typename Score>
Move bestOf(Edges edges, kit::Random& random, Score score) {
  random.shuffle(edges);
  std::vector<int> scores;
  for (const Move edge : edges) scores.push_back(score(edge));
  return edges.begin()[std::max_element(scores.begin(), scores.end()) - scores.begin()];
}

/// What comes of drawing an edge, and then taking every box that this offers.
struct Run {
  Run(const Dots& dots, Move edge) : end(dots) {
    const auto [first, second] = Dots::boxesBeside(edge);
    const bool splitsPair = dots.sidesOf(first) == 2 && dots.sidesOf(second) == 2;
    follow(edge);
    // A pair that is cut in the middle cannot be handed back.
    if (boxes > 2 || (boxes == 2 && !splitsPair)) priceOfControl = closesLoop ? 4 : 2;
  }

  /// For the player who opened it, given the margin of whoever must move at its end.
  [[nodiscard]] int marginOfOpener(int later) const {
    const int takingAll = boxes + later;
    return -(priceOfControl == 0 ? takingAll
                                 : std::max(takingAll, boxes - 2 * priceOfControl - later));
  }

  Dots end;
  int boxes = 0;
  /// The boxes that a double-cross hands back, or 0 if there can be none.
  int priceOfControl = 0;
  bool closesLoop = false;

 private:
  void follow(Move edge) {
    const int taken = end.draw(edge);
    boxes += taken;
    closesLoop = taken == 2;
    for (const int box : Dots::boxesBeside(edge)) {
      for (const int side : Dots::kSides) {
        if (end.sidesOf(box) == 3 && !end.isDrawn(box + side)) follow(box + side);
      }
    }
  }
};

/// The margin of a player who has no safe edge, if both always open the shortest chain.
int marginInChains(const Dots& dots) {
  std::optional<Run> shortest;
  const auto length = [](const Run& run) {
    return 2 * run.boxes + (run.priceOfControl == 2 ? 1 : 0);
  };
  for (const Move edge : dots.moves()) {
    const Run run(dots, edge);
    if (!shortest || length(run) < length(*shortest)) shortest = run;
  }
  return shortest ? shortest->marginOfOpener(marginInChains(shortest->end)) : 0;
}

/// The chain rule says that the number of long chains decides who runs out of safe edges. This
/// plays the safe edges out in every order, to steer for the number that wins.
class ChainFight {
 public:
  explicit ChainFight(Edges safe) : safe_(std::move(safe)) {}

  int margin(const Dots& dots, Bitboard drawn = 0) {
    if (const auto known = margins_.find(drawn); known != margins_.end()) return known->second;
    std::optional<int> best;
    for (int index = 0; const Move edge : safe_) {
      const Bitboard bit = bitAt(index++);
      if (dots.isDrawn(edge) || dots.mostSidesBeside(edge) >= 2) continue;
      best = std::max(best, std::optional(-margin(dots.after(edge), drawn | bit)));
    }
    return margins_[drawn] = best ? *best : marginInChains(dots);
  }

  int marginAfter(const Dots& dots, Move edge) {
    const auto index = std::find(safe_.begin(), safe_.end(), edge) - safe_.begin();
    return -margin(dots.after(edge), bitAt(static_cast<int>(index)));
  }

 private:
  Edges safe_;
  std::unordered_map<Bitboard, int> margins_;
};

/// The position once every box on offer has been taken.
Dots afterTakingAll(Dots dots) {
  for (Edges edges; !(edges = captures(dots)).empty();) dots = Run(dots, edges.front()).end;
  return dots;
}

/// The edges that would hand the boxes on offer to the opponent, and nothing more.
Edges doubleCrosses(const Dots& dots) {
  const Dots end = afterTakingAll(dots);
  return edgesWhere(dots.moves(),
                    [&](Move edge) { return end.isDrawn(edge) && dots.mostSidesBeside(edge) < 3; });
}

/// It looks ahead once there are no more than `horizon` safe edges.
Move playChains(const Dots& dots, std::size_t horizon, kit::Random& random) {
  const Dots end = afterTakingAll(dots);
  const Edges safe = safeEdges(end);
  ChainFight fight(safe);
  if (const Edges offered = captures(dots); !offered.empty()) {
    for (const Move edge : offered) {
      if (!doubleCrosses(dots.after(edge)).empty()) return edge;  // The choice can wait.
    }
    const Edges crosses = doubleCrosses(dots);
    if (crosses.empty() || safe.size() > horizon) return offered.front();
    const int boxes = end.boxesOf(dots.toMove) - dots.boxesOf(dots.toMove);
    return boxes + fight.margin(end) < 0 ? crosses.front() : offered.front();
  }
  if (safe.size() > horizon) return random.pick(safe);
  if (!safe.empty()) {
    return bestOf(safe, random, [&](Move edge) { return fight.marginAfter(dots, edge); });
  }
  return bestOf(dots.moves(), random, [&](Move edge) {
    const Run run(dots, edge);
    return run.marginOfOpener(marginInChains(run.end));
  });
}

Move playGreedily(const Dots& dots, Level level, kit::Random& random) {
  if (level == Level::Random) return random.pick(dots.moves());
  if (const Edges offered = captures(dots); !offered.empty()) return random.pick(offered);
  if (level == Level::Easy) return random.pick(dots.moves());
  return bestOf(dots.moves(), random, [&](Move edge) { return -Run(dots, edge).boxes; });
}

Move playPerfectly(const Dots& dots, std::optional<DotsSolver>& solver, kit::Random& random) {
  if (!solver || !solver->margin(dots)) solver.emplace(dots);
  return bestOf(dots.moves(), random, [&](Move edge) {
    Dots next = dots;
    const int taken = next.draw(edge);
    const int later = *solver->margin(next);
    // Of equal moves, take a box or at least give none: it leaves the opponent room to go wrong.
    const int caution = taken > 0 ? 2 : dots.mostSidesBeside(edge) < 2 ? 1 : 0;
    return 3 * (taken > 0 ? taken + later : -later) + caution;
  });
}

}  // namespace

Player<Dots> dotsBot(Level level) {
  return [level, solver = std::make_shared<std::optional<DotsSolver>>()](const auto& game,
                                                                         kit::Random& random) {
    const Dots& dots = game.back();
    // With more than two players there is no control to keep.
    if (level <= Level::Medium || dots.players > 2) return playGreedily(dots, level, random);
    if (level == Level::Hard) return playChains(dots, 0, random);
    // A small board is solved once and for all, a larger one anew in each game.
    const bool isSmall = Dots(dots.rows, dots.columns).moves().size() <= 24;
    if (isSmall || dots.moves().size() <= 20) return playPerfectly(dots, *solver, random);
    return playChains(dots, 18, random);
  };
}

}  // namespace parlour
