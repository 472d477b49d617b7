#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "battleship/core/layout_search.h"
#include "battleship/core/own_grid.h"

namespace battleship {

struct FalseAnswer {
  /// Which of the audited shots, from 0.
  std::size_t index;
  Shot truth;
};

/// The first of `shots` that the legal `fleet`, in its owner's order, would have answered
/// otherwise.
[[nodiscard]] std::optional<FalseAnswer> firstFalseAnswer(const Rules& rules, const Fleet& fleet,
                                                          std::span<const Shot> shots);

/// Watches the answers of a hidden fleet for one that no fleet allows. It keeps a layout that fits
/// them, and searches again only when an answer contradicts that one.
class AnswerWatch {
 public:
  /// Call it as `grid` grows.
  [[nodiscard]] Verdict check(const OpponentGrid& grid);

 private:
  std::optional<Fleet> witness_;
};

/// Whether a fleet gives these answers. The shots are on the board, and none is repeated.
[[nodiscard]] Verdict verdictOn(const Rules& rules, std::span<const Shot> shots);

/// The index of the first shot after which no fleet gives these answers. Nothing if one does, or
/// if that is undecided. The shots are on the board, and none is repeated.
[[nodiscard]] std::optional<std::size_t> firstImpossibleShot(const Rules& rules,
                                                             std::span<const Shot> shots);

}  // namespace battleship
