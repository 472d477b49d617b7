#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "kit/random.h"
#include "parlour/bots/move_picker.h"
#include "parlour/bots/transposition_table.h"

// A `Position` has `toMove`, `moves()`, `after(move)`, `finalScore()` and `key()`. Every score is
// from the side of the player to move.

namespace parlour {

/// The jumps that are open, in a game that has jumps. Until they are over, no count of pieces
/// holds.
template <typename Position>
[[nodiscard]] MoveList jumpsOf(const Position& position) {
  if constexpr (requires { position.jumps(); }) return position.jumps();
  return {};
}

/// How many ways there are to play `depth` turns: a test of the rules against published numbers.
/// A game that ends sooner counts once.
template <typename Position>
[[nodiscard]] std::uint64_t perft(const Position& position, int depth) {
  if (depth == 0) return 1;
  const MoveList moves = position.moves();
  if (moves.empty()) return 1;
  if (depth == 1 && jumpsOf(position).empty()) return moves.size();
  std::uint64_t count = 0;
  for (const Move move : moves) {
    const Position next = position.after(move);
    count += perft(next, next.toMove == position.toMove ? depth : depth - 1);
  }
  return count;
}

/// The search goes a turn deeper until it reaches either limit. No clock has a say.
struct Effort {
  int depth;
  std::uint64_t nodes = UINT64_MAX;
};

/// Alpha-beta search by iterative deepening. `Evaluate` guesses a position's score.
template <typename Position, int (*Evaluate)(const Position&)>
class Search {
 public:
  Search(const std::vector<Position>& game, Effort effort)
      : root_(game.back()), effort_(effort), table_(std::min(18, 8 + effort.depth)) {
    for (const Position& position : game) line_.push_back(position.key());
  }

  /// `random` chooses among moves that are equally good.
  [[nodiscard]] Move bestMove(kit::Random& random) {
    MoveList moves = root_.moves();
    random.shuffle(moves);
    for (int depth = 1; moves.size() > 1 && depth <= effort_.depth && nodes_ < effort_.nodes;
         ++depth) {
      int best = -kInfinity;
      for (std::size_t index = 0; index < moves.size(); ++index) {
        const int score = tryMove(root_, moves[index], index, depth, best, kInfinity);
        if (score <= best) continue;
        best = score;
        std::rotate(&moves[0], &moves[index], &moves[index] + 1);
      }
      if (std::abs(best) >= kWin) break;
    }
    return moves[0];
  }

 private:
  static constexpr int kInfinity = TranspositionTable::kInfinity;
  static constexpr int kWin = 20'000;

  /// The score if it lies between `alpha` and `beta`, and otherwise a bound beyond one of them.
  int search(const Position& position, int depth, int alpha, int beta) {
    ++nodes_;
    if (isDraw(position)) return 0;
    const MoveList moves = depth > 0 ? position.moves() : jumpsOf(position);
    if (moves.empty()) return depth > 0 ? finalScore(position) : Evaluate(position);

    const std::uint64_t key = position.key();
    const auto known = table_.find(key);
    if (known.depth >= depth && known.settles(alpha, beta)) return known.score(beta);

    MovePicker picker;
    for (const Move move : moves) {
      picker.add(move, move == known.move ? INT32_MAX : promiseOf(position, move, depth));
    }
    int best = -kInfinity;
    Move bestMove = kPass;
    line_.push_back(key);
    for (std::size_t rank = 0; picker.hasMore() && best < beta; ++rank) {
      const Move move = picker.take();
      const int score = tryMove(position, move, rank, depth, std::max(alpha, best), beta);
      if (score <= best) continue;
      best = score;
      bestMove = move;
    }
    line_.pop_back();
    if (best >= beta) cutoffsBy(position, bestMove) += depth * depth;
    table_.store(key, depth, bestMove, best, alpha, beta);
    return best;
  }

  /// The first move is likely the best, so the others need only be shown to be no better: with the
  /// narrowest window, and the late ones less deeply. One that surprises is searched again in full.
  int tryMove(const Position& position, Move move, std::size_t rank, int depth, int alpha,
              int beta) {
    const Position next = position.after(move);
    const auto scoreWithin = [&](int turns, int high) {
      return next.toMove == position.toMove ? search(next, turns, alpha, high)
                                            : -search(next, turns - 1, -high, -alpha);
    };
    if (rank == 0) return scoreWithin(depth, beta);
    if (rank >= 3 && depth >= 5) {
      if (const int score = scoreWithin(depth - 2, alpha + 1); score <= alpha) return score;
    }
    const int score = scoreWithin(depth, alpha + 1);
    return score > alpha && score < beta ? scoreWithin(depth, beta) : score;
  }

  /// Far from the leaves it pays to look at each move; near them, to trust what worked elsewhere.
  int promiseOf(const Position& position, Move move, int depth) {
    if (depth < 3) return cutoffsBy(position, move);
    const Position next = position.after(move);
    return next.toMove == position.toMove ? Evaluate(next) : -Evaluate(next);
  }

  int& cutoffsBy(const Position& position, Move move) {
    return cutoffs_[static_cast<std::size_t>(2 * move + position.toMove)];
  }

  /// One repetition is enough: what was best once would be best again.
  [[nodiscard]] bool isDraw(const Position& position) const {
    if constexpr (requires { position.idlePlies; }) {
      const auto idle = std::min<std::ptrdiff_t>(position.idlePlies, std::ssize(line_));
      return (position.idlePlies >= Position::kMostIdlePlies && !position.isCasual) ||
             (idle >= 4 &&
              std::find(line_.end() - idle, line_.end(), position.key()) != line_.end());
    }
    return false;
  }

  /// Any win is above any guess, and an early one above a late one.
  [[nodiscard]] int finalScore(const Position& position) const {
    const int score = position.finalScore();
    const int win = kWin + std::max(0, 5000 - static_cast<int>(line_.size()));
    return score > 0 ? score + win : score < 0 ? score - win : 0;
  }

  Position root_;
  Effort effort_;
  TranspositionTable table_;
  /// The keys of the positions that led here, from the start of the game.
  std::vector<std::uint64_t> line_;
  std::array<int, 2 * (kPass + 1)> cutoffs_{};
  std::uint64_t nodes_ = 0;
};

}  // namespace parlour
