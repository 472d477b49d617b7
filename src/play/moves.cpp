#include "battleship/play/moves.h"

#include <utility>

#include "kit/overloaded.h"

namespace battleship {

std::vector<Move> movesOf(const MatchRecord& record) {
  std::vector<Move> moves;
  PerSide<bool> hasHint;
  bool isHinted = false;
  std::size_t answered = 0;
  Salvo called;
  const kit::Overloaded fold{
      [&](const HintUsed& hint) { hasHint[hint.by] = true; },
      [&](const Call& call) {
        isHinted = std::exchange(hasHint[call.by], false);
        answered = 0;
        called = call.cells;
      },
      [&](const Answer& answer) {
        moves.push_back({other(answer.by), answer.shot, false, isHinted, answered++, called});
      },
      [&](const Repeat& repeat) {
        moves.push_back({repeat.by, Shot{repeat.cell}, true});
      },
      [](const auto&) {},
  };
  for (const LogEntry& entry : record.entries()) std::visit(fold, entry);
  // An answer that crossed a forfeit on the wire is in the log, but is no part of the match.
  const auto played = static_cast<std::size_t>(record.match().moves());
  if (moves.size() > played) moves.resize(played);
  return moves;
}

OpponentGrid gridAfter(const Rules& rules, std::span<const Move> moves, Side shooter) {
  OpponentGrid grid(rules);
  for (const Move& move : moves) {
    if (move.by == shooter && !move.isRepeat) grid.shotResult(move.shot);
  }
  return grid;
}

Accuracy accuracyOf(std::span<const Move> moves, Side shooter) {
  Accuracy accuracy;
  for (const Move& move : moves) {
    if (move.by != shooter) continue;
    ++accuracy.shots;
    accuracy.hits += move.shot.isHit() ? 1 : 0;
  }
  return accuracy;
}

}  // namespace battleship
