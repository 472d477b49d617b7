#include "battleship/core/audit.h"

#include <algorithm>

namespace battleship {

Verdict verdictOn(const Rules& rules, std::span<const Shot> shots) {
  OpponentGrid grid(rules);
  for (const Shot& shot : shots) {
    if (shot.isSinking() && grid.shipsAfloat() == 0) return Verdict::Impossible;
    grid.shotResult(shot);
  }
  return findLayout(grid).verdict;
}

std::optional<FalseAnswer> firstFalseAnswer(const Rules& rules, const Fleet& fleet,
                                            std::span<const Shot> shots) {
  // An answer may give a length that the rules keep back, or leave one out, and still be true.
  Rules telling = rules;
  telling.announce = std::max(rules.announce, Announce::Length);
  OwnGrid grid(telling, fleet);
  for (std::size_t index = 0; index < shots.size(); ++index) {
    const Shot& told = shots[index];
    const Shot truth = grid.takeBlow(told.position);
    if (told.impact != truth.impact ||
        (told.sunkLength != 0 && told.sunkLength != truth.sunkLength) ||
        (told.ship != 0 && told.ship != truth.ship)) {
      return FalseAnswer{index, truth};
    }
  }
  return std::nullopt;
}

Verdict AnswerWatch::check(const OpponentGrid& grid) {
  if (witness_ && !firstFalseAnswer(grid.rules(), *witness_, grid.shots())) {
    return Verdict::Possible;
  }
  const FoundLayout found = findLayout(grid);
  if (found.verdict == Verdict::Possible) witness_ = found.fleet;
  return found.verdict;
}

std::optional<std::size_t> firstImpossibleShot(const Rules& rules, std::span<const Shot> shots) {
  if (shots.empty() || verdictOn(rules, shots) != Verdict::Impossible) return std::nullopt;
  // More answers never make more layouts fit, so bisect.
  std::size_t notRefuted = 0;
  std::size_t refuted = shots.size();
  while (refuted - notRefuted > 1) {
    const std::size_t middle = (notRefuted + refuted) / 2;
    (verdictOn(rules, shots.first(middle)) == Verdict::Impossible ? refuted : notRefuted) = middle;
  }
  return refuted - 1;
}

}  // namespace battleship
