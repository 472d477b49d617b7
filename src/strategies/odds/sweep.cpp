#include "battleship/strategies/odds/sweep.h"

#include <limits>
#include <span>
#include <utility>

#include "battleship/strategies/odds/sweep_plan.h"
#include "battleship/strategies/odds/wide_count.h"

namespace battleship::odds {
namespace {

using Front = SweepPlan::Front;
using Part = SubFleets::Index;
constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();

/// A move from a node of an earlier layer. The edges into one node form a list.
struct Edge {
  std::uint32_t node;
  std::uint32_t next;
  std::uint16_t place;
  std::uint16_t move;
};

/// The fronts that stop at one place. Each is a node, with an entry for each part of the fleet
/// that may be left to place from there.
struct Layer {
  void link(Window taken, Edge edge) {
    if (2 * fronts.size() >= buckets.size()) grow();
    std::uint32_t& node = bucketOf(taken);
    if (node == kNone) {
      node = static_cast<std::uint32_t>(fronts.size());
      fronts.push_back(taken);
      firstEdge.push_back(kNone);
    }
    edge.next = std::exchange(firstEdge[node], static_cast<std::uint32_t>(edges.size()));
    edges.push_back(edge);
  }

  std::uint32_t& bucketOf(Window taken) {
    constexpr std::uint64_t kMixer = 0x9e3779b97f4a7c15;
    std::uint64_t hash = static_cast<std::uint64_t>(taken >> 64) * kMixer;
    hash = (hash ^ hash >> 29 ^ static_cast<std::uint64_t>(taken)) * kMixer;
    for (std::size_t index = (hash ^ hash >> 32) * kMixer >> 32;; ++index) {
      std::uint32_t& node = buckets[index & (buckets.size() - 1)];
      if (node == kNone || fronts[node] == taken) return node;
    }
  }

  void grow() {
    buckets.assign(std::max<std::size_t>(16, 2 * buckets.size()), kNone);
    for (std::uint32_t node = 0; node < fronts.size(); ++node) bucketOf(fronts[node]) = node;
  }

  // Needed only until the layer has been expanded.
  std::vector<Window> fronts;
  std::vector<std::uint32_t> buckets;

  std::vector<std::uint32_t> firstEdge;
  std::vector<Edge> edges;
  std::vector<std::uint32_t> firstEntry{0};
  std::vector<Part> parts;
  /// For each entry, the ways to reach it and the ways to finish from it.
  std::vector<double> reaching;
  std::vector<double> finishing;
};

template <typename T>
void release(std::vector<T>& items) {
  std::vector<T>().swap(items);
}

class Sweep {
 public:
  Sweep(const Puzzle& puzzle, const SweepPlan& plan, std::int64_t bytes)
      : puzzle_(puzzle),
        plan_(plan),
        fleets_(puzzle),
        bytes_(bytes),
        layers_(plan.end() + 1),
        byPart_(fleets_.size() + 1),
        seen_(fleets_.size() + 2) {}

  std::optional<ExactCount> run() {
    const std::optional<Front> start = plan_.settle({0, 0});
    if (!start) return ExactCount{"0", {}};
    start_ = start->place;
    layers_[start_].fronts = {0};
    layers_[start_].firstEdge = {kNone};
    for (std::size_t place = start_; place <= plan_.end(); ++place) {
      if (!expand(place)) return std::nullopt;
    }
    // There is no room at the end, so its only entry is that with no ships left.
    if (layers_.back().parts.empty()) return ExactCount{"0", {}};
    const double total = layers_.back().reaching[0];
    // No count that adds to the total exceeds it, so below 2^53 none has been rounded.
    const std::string layouts =
        total < 0x1p53 ? std::to_string(static_cast<std::uint64_t>(total)) : recount().decimal();
    return ExactCount{layouts, goBack(total)};
  }

 private:
  static constexpr std::int64_t kEntryBytes = sizeof(Part) + sizeof(double);
  static constexpr std::int64_t kEdgeBytes = 3 * sizeof(Edge);

  /// Calls `visit(edge, entry, part)` for each entry that leads to `node`, with the part of the
  /// fleet that is left after the edge's move: `SubFleets::size()` if it lacks the ship.
  template <typename Visit>
  void forEachSource(const Layer& layer, std::size_t node, Visit visit) {
    for (std::uint32_t index = layer.firstEdge[node]; index != kNone;) {
      const Edge edge = layer.edges[index];
      const Layer& source = layers_[edge.place];
      const Part* const after = fleets_.without(plan_.moves(edge.place)[edge.move].length);
      const std::uint32_t end = source.firstEntry[edge.node + 1];
      for (std::uint32_t entry = source.firstEntry[edge.node]; entry < end; ++entry) {
        visit(edge, entry, after[source.parts[entry]]);
      }
      index = edge.next;
    }
  }

  /// Makes the node's entries, and returns the lengths that any of them has left.
  unsigned gather(std::size_t place, std::size_t node) {
    Layer& layer = layers_[place];
    std::size_t seen = 0;
    const auto add = [&](Part part, double ways) {
      seen_[seen] = part;
      seen += byPart_[part] == 0 ? 1U : 0U;
      byPart_[part] += ways;
    };
    if (place == start_) add(static_cast<Part>(fleets_.size() - 1), 1);
    forEachSource(layer, node, [&](const Edge& edge, std::uint32_t entry, Part part) {
      add(part, layers_[edge.place].reaching[entry]);
    });

    const int room = plan_.roomLeft({place, layer.fronts[node]});
    unsigned lengths = 0;
    for (const Part part : std::span(seen_).first(seen)) {
      const double ways = std::exchange(byPart_[part], 0);
      if (part == fleets_.size() || fleets_.room(part) > room) continue;
      layer.parts.push_back(part);
      layer.reaching.push_back(ways);
      lengths |= fleets_.lengths(part);
      bytes_ -= kEntryBytes;
    }
    layer.firstEntry.push_back(static_cast<std::uint32_t>(layer.parts.size()));
    return lengths;
  }

  bool expand(std::size_t place) {
    Layer& layer = layers_[place];
    const std::int64_t bytesBefore = bytes_;
    const std::vector<SweepPlan::Move>& moves = plan_.moves(place);
    for (std::uint32_t node = 0; node < layer.fronts.size() && bytes_ >= 0; ++node) {
      const unsigned lengths = gather(place, node);
      const Window taken = layer.fronts[node];
      for (std::size_t index = 0; index < moves.size(); ++index) {
        const SweepPlan::Move& move = moves[index];
        if ((lengths >> move.length & 1) == 0 || (move.body & taken) != 0) continue;
        const std::optional<Front> next = plan_.settle({place, taken | move.keptClear});
        if (!next) continue;
        layers_[next->place].link(next->taken, {node, kNone, static_cast<std::uint16_t>(place),
                                                static_cast<std::uint16_t>(index)});
        bytes_ -= kEdgeBytes;
      }
    }
    release(layer.fronts);
    release(layer.buckets);
    layer.edges.shrink_to_fit();
    layer.parts.shrink_to_fit();
    layer.reaching.shrink_to_fit();
    // Give up early if a few more layers like this one would be too much.
    const auto layersLeft = static_cast<std::int64_t>(plan_.end() - place);
    return bytes_ >= (bytesBefore - bytes_) * layersLeft / 6 && bytes_ >= 0;
  }

  /// The forward pass again, in whole numbers.
  WideCount recount() {
    std::vector<std::vector<WideCount>> ways(layers_.size());
    const std::vector<std::size_t> lastUse = lastUses();
    std::vector<WideCount> byPart(fleets_.size() + 1);
    ways[start_] = {WideCount(1)};
    for (std::size_t place = start_ + 1; place < layers_.size(); ++place) {
      const Layer& layer = layers_[place];
      ways[place].resize(layer.parts.size());
      for (std::size_t node = 0; node < layer.firstEdge.size(); ++node) {
        const std::uint32_t begin = layer.firstEntry[node];
        const std::uint32_t end = layer.firstEntry[node + 1];
        for (std::uint32_t entry = begin; entry < end; ++entry) byPart[layer.parts[entry]] = {};
        forEachSource(layer, node, [&](const Edge& edge, std::uint32_t entry, Part part) {
          byPart[part] += ways[edge.place][entry];
        });
        for (std::uint32_t entry = begin; entry < end; ++entry) {
          ways[place][entry] = byPart[layer.parts[entry]];
        }
      }
      for (std::size_t earlier = 0; earlier < place; ++earlier) {
        if (lastUse[earlier] <= place) release(ways[earlier]);
      }
    }
    return ways.back()[0];
  }

  /// For each layer, the last that has an edge from it.
  [[nodiscard]] std::vector<std::size_t> lastUses() const {
    std::vector<std::size_t> lastUse(layers_.size());
    for (std::size_t place = 0; place < layers_.size(); ++place) {
      for (const Edge& edge : layers_[place].edges) lastUse[edge.place] = place;
    }
    return lastUse;
  }

  /// A move's layouts are the ways to reach it times the ways to finish after it.
  SpotChances goBack(double total) {
    SpotChances chances(puzzle_.spots.size() + 1);
    layers_.back().finishing = {1 / total};
    for (; layers_.size() > start_ + 1; layers_.pop_back()) {
      const Layer& layer = layers_.back();
      if (layer.finishing.empty()) continue;
      for (std::size_t node = 0; node < layer.firstEdge.size(); ++node) {
        passBack(layer, node, chances);
      }
    }
    chances.pop_back();  // That of leaving water.
    return chances;
  }

  void passBack(const Layer& layer, std::size_t node, SpotChances& chances) {
    const std::uint32_t begin = layer.firstEntry[node];
    const std::uint32_t end = layer.firstEntry[node + 1];
    double any = 0;
    for (std::uint32_t entry = begin; entry < end; ++entry) {
      any += byPart_[layer.parts[entry]] = layer.finishing[entry];
    }
    if (any == 0) return;
    for (std::uint32_t index = layer.firstEdge[node]; index != kNone;) {
      const Edge edge = layer.edges[index];
      Layer& source = layers_[edge.place];
      if (source.finishing.empty()) source.finishing.resize(source.parts.size());
      const SweepPlan::Move& move = plan_.moves(edge.place)[edge.move];
      const Part* const after = fleets_.without(move.length);
      double chance = 0;
      for (auto entry = source.firstEntry[edge.node]; entry < source.firstEntry[edge.node + 1];
           ++entry) {
        const double ways = byPart_[after[source.parts[entry]]];
        source.finishing[entry] += ways;
        chance += source.reaching[entry] * ways;
      }
      chances[move.spot] += chance;
      index = edge.next;
    }
    for (std::uint32_t entry = begin; entry < end; ++entry) byPart_[layer.parts[entry]] = 0;
  }

  const Puzzle& puzzle_;
  const SweepPlan& plan_;
  SubFleets fleets_;
  std::int64_t bytes_;
  std::size_t start_ = 0;
  std::vector<Layer> layers_;
  /// All zero between nodes.
  std::vector<double> byPart_;
  std::vector<Part> seen_;
};

}  // namespace

std::optional<ExactCount> countBySweep(const Puzzle& puzzle, std::int64_t bytes) {
  const std::optional<SweepPlan> plan = SweepPlan::of(puzzle);
  if (!plan) return std::nullopt;
  return Sweep(puzzle, *plan, bytes).run();
}

}  // namespace battleship::odds
