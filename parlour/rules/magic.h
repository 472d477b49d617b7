#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "parlour/rules/bitboard.h"

namespace parlour {

/// A magic square in the making: the numbers from 1 up, so that every line has the same sum.
struct Magic {
  static constexpr int kLeastOrder = 3;
  static constexpr int kGreatestOrder = 9;

  /// A row, a column or a diagonal.
  struct Line {
    std::string name;
    std::vector<std::size_t> cells{};
  };

  explicit Magic(int order) : order(order), cells(static_cast<std::size_t>(order * order)) {}

  [[nodiscard]] std::size_t cellAt(Square square) const {
    return static_cast<std::size_t>(square.y * order + square.x);
  }
  [[nodiscard]] int sum() const { return order * (order * order + 1) / 2; }
  [[nodiscard]] std::vector<Line> lines() const;
  /// The numbers not yet placed, in order.
  [[nodiscard]] std::vector<int> available() const;
  /// The names of those that no choice of the available numbers brings to the sum.
  [[nodiscard]] std::vector<std::string> hopelessLines() const;
  [[nodiscard]] bool isSolved() const { return available().empty() && hopelessLines().empty(); }

  int order;
  /// 0 where there is no number yet.
  std::vector<int> cells;
};

}  // namespace parlour
