#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "parlour/rules/dots.h"

namespace parlour {

/// Perfect play for two, from one position on. What is still to be won depends only on the edges
/// that are left, so it keeps a byte for each subset of them.
class DotsSolver {
 public:
  /// 128 MB.
  static constexpr std::size_t kMostEdges = 27;

  explicit DotsSolver(const Dots& start);

  /// By how many of the open boxes the player to move will win. Nothing for a position that cannot
  /// follow from the start.
  [[nodiscard]] std::optional<int> margin(const Dots& position) const;

 private:
  /// Nothing if one of them is not among `edges_`.
  [[nodiscard]] std::optional<std::uint32_t> subsetOf(const std::vector<Move>& edges) const;

  std::vector<Move> edges_;
  std::vector<std::int8_t> margins_;
};

}  // namespace parlour
