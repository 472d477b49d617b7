#include "parlour/bots/reversi_endgame.h"

#include <algorithm>

#include "parlour/bots/move_picker.h"
#include "parlour/bots/reversi_features.h"
#include "parlour/bots/transposition_table.h"

namespace parlour {
namespace {

constexpr int kBelowAnyScore = -65;
/// With so few empty squares, ordering the moves and keeping a table cost more than they save.
constexpr int kFewEmpties = 6;

/// Whoever plays first in a quarter with an odd number of empty squares tends to play last there.
Bitboard inOddQuarters(Bitboard empties) {
  constexpr Bitboard kQuarter = 0x0f0f0f0f;
  Bitboard odd = 0;
  for (const int shift : {0, 4, 32, 36}) {
    if (__builtin_parityll(empties & kQuarter << shift) != 0) odd |= kQuarter << shift;
  }
  return odd;
}

int scoreOfLastSquare(const Reversi& position) {
  const int square = firstOf(position.empties());
  const int lead = 2 * countOf(position.own) - 63;
  if (const Bitboard flips = position.flips(square)) return lead + 2 * countOf(flips) + 1;
  if (const Bitboard flips = position.after(kPass).flips(square))
    return lead - 2 * countOf(flips) - 1;
  return lead > 0 ? lead + 1 : lead - 1;
}

int searchNearEnd(const Reversi& position, int empties, int alpha, int beta,
                  bool hasPassed = false) {
  if (empties == 1) return scoreOfLastSquare(position);
  const Bitboard candidates = position.empties() & around(position.other);
  const Bitboard odd = empties > 2 ? inOddQuarters(position.empties()) : 0;
  int best = kBelowAnyScore;
  for (const Bitboard squares : {candidates & odd, candidates & ~odd}) {
    for (const int square : Each{squares}) {
      const Bitboard flips = position.flips(square);
      if (flips == 0) continue;
      const Reversi next = position.after(square, flips);
      best = std::max(best, -searchNearEnd(next, empties - 1, -beta, -std::max(alpha, best)));
      if (best >= beta) return best;
    }
  }
  if (best != kBelowAnyScore) return best;
  return hasPassed ? position.finalScore()
                   : -searchNearEnd(position.after(kPass), empties, -beta, -alpha, true);
}

/// Fastest first: a move that leaves few replies is often good, and always quick to search.
int promiseOf(const Reversi& next, int empties) {
  if (empties >= 14) return -evaluateReversi(next);
  const Bitboard replies = next.placements();
  return -4 * (countOf(replies) + countOf(replies & kCorners)) +
         2 * countOf(next.other & kCorners) - countOf(around(next.other) & next.empties());
}

class Endgame {
 public:
  explicit Endgame(int empties) : table_(std::clamp(empties, 8, 22)) {}

  /// Tries every move, so that it can name the best.
  ReversiSolution searchMoves(const Reversi& position, int empties, int alpha, int beta,
                              Move first) {
    const Bitboard placements = position.placements();
    if (placements == 0) {
      const Reversi passed = position.after(kPass);
      const bool isOver = passed.placements() == 0;
      return {isOver ? position.finalScore() : -search(passed, empties, -beta, -alpha), kPass};
    }
    MovePicker picker;
    for (const int square : Each{placements}) {
      picker.add(square, square == first ? INT32_MAX : promiseOf(position.after(square), empties));
    }
    ReversiSolution found{kBelowAnyScore, kPass};
    while (picker.hasMore() && alpha < beta) {
      const Move move = picker.take();
      const Reversi next = position.after(move);
      const bool isFirst = found.best == kPass;
      int score = -search(next, empties - 1, isFirst ? -beta : -alpha - 1, -alpha);
      if (!isFirst && score > alpha && score < beta)
        score = -search(next, empties - 1, -beta, -score);
      if (score > found.score) found = {score, move};
      alpha = std::max(alpha, score);
    }
    return found;
  }

 private:
  int search(const Reversi& position, int empties, int alpha, int beta) {
    if (empties <= kFewEmpties) return searchNearEnd(position, empties, alpha, beta);
    const int ceiling = 64 - 2 * countOf(stableOnRim(position.other, position.empties()));
    if (ceiling <= alpha) return ceiling;
    const std::uint64_t key = position.key();
    const auto known = table_.find(key);
    if (known.settles(alpha, beta)) return known.score(beta);
    const auto [score, best] = searchMoves(position, empties, alpha, beta, known.move);
    table_.store(key, empties, best, score, alpha, beta);
    return score;
  }

  TranspositionTable table_;
};

}  // namespace

ReversiSolution solveReversi(const Reversi& position) {
  const int empties = countOf(position.empties());
  return Endgame(empties).searchMoves(position, empties, -64, 64, kPass);
}

}  // namespace parlour
