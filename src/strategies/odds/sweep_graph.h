#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "battleship/strategies/odds/part_table.h"
#include "battleship/strategies/odds/sweep_plan.h"

namespace battleship::odds {

/// Parts are counted in groups of this many, which fill a vector register.
inline constexpr std::size_t kGroup = 4;

/// The lowest bit of each group that has a part in `parts`, one word of a set.
[[nodiscard]] inline Word groupsIn(Word parts) {
  parts |= parts >> 2;
  return (parts | parts >> 1) & 0x1111'1111'1111'1111;
}

/// Every frontier that a sweep can reach, as a node, and the moves between them. Each layout is one
/// path from the first node to the last that uses up the fleet.
struct SweepGraph {
  struct Edge {
    /// Where the move leads.
    std::uint32_t node;
    std::uint16_t place;
    /// Its index in `SweepPlan::moves`.
    std::uint16_t move;
  };

  /// The nodes that stop at one place, in the order of their frontiers. So neighbours have their
  /// edges to neighbours, and a pass reads memory nearly in sequence.
  struct Layer {
    [[nodiscard]] std::size_t nodes() const { return firstEdge.size() - 1; }

    std::vector<std::uint32_t> firstEdge{0};
    std::vector<Edge> edges;
    /// For each node, the set of the parts of the fleet that may be left to place there.
    std::vector<Word> parts;
    /// How many groups of `kGroup` parts those sets reach into, summed over the nodes.
    std::size_t groups = 0;
    /// The first place that has an edge to here.
    std::size_t firstSource = kMaxCells;
  };

  /// Nothing if the graph and its counts need more than about `bytes`.
  [[nodiscard]] static std::optional<SweepGraph> of(const SweepPlan& plan, const PartTable& parts,
                                                    SweepPlan::Frontier start, std::int64_t bytes);

  std::vector<Layer> layers;
};

}  // namespace battleship::odds
