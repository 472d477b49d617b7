#include "parlour/bots/dots_solver.h"

#include <algorithm>
#include <array>
#include <cassert>

namespace parlour {

DotsSolver::DotsSolver(const Dots& start) : edges_(start.moves()) {
  assert(edges_.size() <= kMostEdges);
  // For each edge, the open sides of its two boxes. Outside the rim one is open for good.
  constexpr std::uint32_t kNeverDrawn = 1U << 31;
  std::array<std::array<std::uint32_t, 2>, kMostEdges> openSides{};
  for (std::size_t edge = 0; edge < edges_.size(); ++edge) {
    for (std::size_t which = 0; const int box : Dots::boxesBeside(edges_[edge])) {
      for (const int side : Dots::kSides) {
        if (start.isDrawn(box + side)) continue;
        openSides[edge][which] |= subsetOf({box + side}).value_or(kNeverDrawn);
      }
      ++which;
    }
  }
  // A subset comes after all of its own subsets, whose margins are then known.
  margins_.resize(std::size_t{1} << edges_.size());
  for (std::uint32_t left = 1; left < margins_.size(); ++left) {
    int best = INT8_MIN;
    for (const int edge : Each{left}) {
      const std::uint32_t rest = left ^ 1U << edge;
      int taken = 0;
      for (const std::uint32_t sides : openSides[static_cast<std::size_t>(edge)]) {
        taken += (sides & (rest | kNeverDrawn)) == 0 ? 1 : 0;
      }
      best = std::max(best, taken + (taken > 0 ? 1 : -1) * margins_[rest]);
    }
    margins_[left] = static_cast<std::int8_t>(best);
  }
}

std::optional<int> DotsSolver::margin(const Dots& position) const {
  const auto left = subsetOf(position.moves());
  return left ? std::optional<int>(margins_[*left]) : std::nullopt;
}

std::optional<std::uint32_t> DotsSolver::subsetOf(const std::vector<Move>& edges) const {
  std::uint32_t subset = 0;
  for (const Move edge : edges) {
    const auto found = std::find(edges_.begin(), edges_.end(), edge);
    if (found == edges_.end()) return std::nullopt;
    subset |= 1U << (found - edges_.begin());
  }
  return subset;
}

}  // namespace parlour
