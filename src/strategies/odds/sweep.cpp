#include <algorithm>
#include <numeric>

#include "battleship/core/interrupt.h"
#include "battleship/strategies/fast_path.h"
#include "battleship/strategies/odds/count_store.h"
#include "battleship/strategies/odds/methods.h"
#include "battleship/strategies/odds/wide_count.h"

namespace battleship::odds {
namespace {

using Layers = std::vector<SweepGraph::Layer>;

CountStore storeFor(const PartTable& parts, const Layers& layers) {
  std::size_t nodes = 0;
  std::size_t groups = 0;
  for (const SweepGraph::Layer& layer : layers) {
    nodes += layer.nodes();
    groups += layer.groups;
  }
  return {parts, nodes, groups};
}

/// A pass back counts the ways to finish from each node, for each part of the fleet that may be
/// left there. A pass forward overwrites them with the ways to reach it. A move's layouts are the
/// product of the two.
class Sweep {
 public:
  Sweep(const SweepPlan& plan, const PartTable& parts, SweepGraph graph)
      : plan_(plan),
        parts_(parts),
        layers_(std::move(graph.layers)),
        store_(storeFor(parts, layers_)),
        having_(parts.longest() + 1, PartFilter(parts.size())),
        lacking_(having_),
        ways_(parts.size() + 3 * kGroup),
        finishing_(ways_.size()) {
    for (std::size_t length = 0; length <= parts.longest(); ++length) {
      forEachBit(parts.having(length), {0, parts.words()}, [&](std::size_t part) {
        having_[length].add(part);
        lacking_[length].add(part - parts.stride(length));
      });
    }
    for (const SweepGraph::Layer& layer : layers_) {
      firstNode_.push_back(firstNode_.back() + layer.nodes());
    }
    records_.resize(firstNode_.back());
    firstArrival_.resize(firstNode_.back() + 1);
    for (const SweepGraph::Layer& layer : layers_) {
      for (const SweepGraph::Edge& edge : layer.edges) ++firstArrival_[endOf(edge)];
    }
    // The pass back moves each of these from the end of its node's arrivals to their start.
    std::partial_sum(firstArrival_.begin(), firstArrival_.end(), firstArrival_.begin());
    arrivals_.resize(firstArrival_.back() + kAhead);
  }

  ExactCount run(std::size_t spots) {
    if (layers_.back().nodes() == 0) return {"0", {}};
    for (std::size_t place = layers_.size(); place-- > 0;) {
      InterruptScope::poll();
      onFastPath([&] { countFinishing(place); });
    }
    // The first node has the whole fleet left, so it has one group or none.
    double* whole = nullptr;
    store_.forEachGroup(records_[0], all(), [&](std::size_t part, std::size_t index) {
      whole = store_.at(index + parts_.size() - 1 - part);
    });
    if (whole == nullptr) return {"0", {}};
    const double total = std::exchange(*whole, 1);
    // No count that adds to the total exceeds it, so below 2^53 none has been rounded.
    const std::string layouts =
        total < 0x1p53 ? std::to_string(static_cast<std::uint64_t>(total)) : recount().decimal();

    SpotChances chances(spots + 1);
    for (std::size_t place = 0, node = 1; place < layers_.size(); ++place) {
      InterruptScope::poll();
      onFastPath([&] {
        for (; node < firstNode_[place + 1]; ++node) countReaching(node, chances);
      });
    }
    chances.pop_back();  // That of leaving water.
    for (double& chance : chances) chance /= total;
    return {layouts, chances};
  }

 private:
  /// An edge, as the node that it leads to sees it.
  struct Arrival {
    CountStore::Handle source;
    std::uint16_t spot;
    std::uint16_t length;
  };

  /// How many edges ahead to fetch a record.
  static constexpr std::size_t kAhead = 12;

  [[nodiscard]] const PartFilter& all() const { return having_[0]; }
  [[nodiscard]] std::size_t endOf(const SweepGraph::Edge& edge) const {
    return firstNode_[edge.place] + edge.node;
  }

  void countFinishing(std::size_t place) {
    SweepGraph::Layer& layer = layers_[place];
    const SweepPlan::Move* const moves = plan_.moves(place).data();
    for (std::size_t node = 0; node < layer.nodes(); ++node) {
      records_[firstNode_[place] + node] = store_.end();
      if (place == plan_.end()) ways_[0] = 1;
      for (std::size_t index = layer.firstEdge[node]; index < layer.firstEdge[node + 1]; ++index) {
        store_.prefetch(
            records_[endOf(layer.edges[std::min(index + kAhead, layer.edges.size() - 1)])]);
        const std::size_t next = endOf(layer.edges[index]);
        const SweepPlan::Move& move = moves[layer.edges[index].move];
        arrivals_[--firstArrival_[next]] = {store_.end(), static_cast<std::uint16_t>(move.spot),
                                            static_cast<std::uint16_t>(move.length)};
        double* const ways = &ways_[parts_.stride(move.length)];
        const PartFilter& filter = lacking_[move.length];
        const double* const factors = filter.factors.data();
        store_.forEachGroup(records_[next], filter, [&](std::size_t part, std::size_t at) {
          groupAt(ways + part).four += groupAt(store_.at(at)).four * groupAt(factors + part).four;
        });
      }
      store_.add(ways_.data(), &layer.parts[node * parts_.words()]);
      std::fill(ways_.begin(), ways_.end(), 0.0);
    }
    layer.parts = std::vector<Word>();
  }

  void countReaching(std::size_t node, SpotChances& chances) {
    // A group that is taken a ship from may start just before part 0.
    double* const ways = &ways_[kGroup];
    double* const finishing = &finishing_[kGroup];
    store_.forEachGroup(records_[node], all(), [&](std::size_t part, std::size_t at) {
      groupAt(finishing + part).four = groupAt(store_.at(at)).four;
    });
    for (std::size_t index = firstArrival_[node]; index < firstArrival_[node + 1]; ++index) {
      store_.prefetch(arrivals_[index + kAhead].source);
      const Arrival arrival = arrivals_[index];
      const std::size_t stride = parts_.stride(arrival.length);
      const PartFilter& filter = having_[arrival.length];
      const double* const factors = filter.factors.data();
      Four layouts{};
      store_.forEachGroup(arrival.source, filter, [&](std::size_t part, std::size_t at) {
        const Four reaching = groupAt(store_.at(at)).four * groupAt(factors + part).four;
        groupAt(ways + part - stride).four += reaching;
        layouts += reaching * groupAt(finishing + part - stride).four;
      });
      chances[arrival.spot] += (layouts[0] + layouts[2]) + (layouts[1] + layouts[3]);
    }
    store_.forEachGroup(records_[node], all(), [&](std::size_t part, std::size_t at) {
      groupAt(store_.at(at)).four = groupAt(ways + part).four;
      groupAt(finishing + part).four = Four{};
    });
    std::fill(ways_.begin(), ways_.end(), 0.0);
  }

  /// The pass back again, in whole numbers. It keeps those of the layers that are still needed.
  [[nodiscard]] WideCount recount() const {
    std::vector<std::vector<WideCount>> counts(layers_.size());
    const auto countAt = [&](std::size_t place, std::size_t index) -> WideCount& {
      const std::size_t inLayer = index - records_[firstNode_[place]];
      if (inLayer >= counts[place].size()) counts[place].resize(inLayer + 1);
      return counts[place][inLayer];
    };
    const auto forEachPart = [&](std::size_t node, const PartFilter& filter, auto visit) {
      store_.forEachGroup(records_[node], filter, [&](std::size_t part, std::size_t index) {
        for (std::size_t lane = 0; lane < kGroup; ++lane) {
          if (filter.factors[part + lane] != 0) visit(part + lane, index + lane);
        }
      });
    };
    std::vector<WideCount> ways(parts_.size());
    for (std::size_t place = layers_.size(); place-- > 0;) {
      InterruptScope::poll();
      const SweepGraph::Layer& layer = layers_[place];
      for (std::size_t node = 0; node < layer.nodes(); ++node) {
        std::fill(ways.begin(), ways.end(), WideCount());
        if (place == plan_.end()) ways[0] = WideCount(1);
        for (auto index = layer.firstEdge[node]; index < layer.firstEdge[node + 1]; ++index) {
          const SweepGraph::Edge edge = layer.edges[index];
          const std::size_t length = plan_.moves(place)[edge.move].length;
          forEachPart(endOf(edge), lacking_[length], [&](std::size_t part, std::size_t at) {
            ways[part + parts_.stride(length)] += countAt(edge.place, at);
          });
        }
        forEachPart(firstNode_[place] + node, all(),
                    [&](std::size_t part, std::size_t at) { countAt(place, at) = ways[part]; });
      }
      for (std::size_t later = place + 1; later < layers_.size(); ++later) {
        if (layers_[later].firstSource >= place) counts[later] = std::vector<WideCount>();
      }
    }
    return ways.back();
  }

  const SweepPlan& plan_;
  const PartTable& parts_;
  Layers layers_;
  CountStore store_;
  /// By length, the parts that have such a ship, and those that could have one more.
  std::vector<PartFilter> having_;
  std::vector<PartFilter> lacking_;
  /// Nodes are numbered through all the layers.
  std::vector<std::size_t> firstNode_{0};
  std::vector<CountStore::Handle> records_;
  std::vector<std::uint32_t> firstArrival_;
  std::vector<Arrival> arrivals_;
  /// By part, for the node in hand. All zero between nodes.
  std::vector<double> ways_;
  std::vector<double> finishing_;
};

}  // namespace

std::optional<ExactCount> countBySweep(const Puzzle& puzzle, std::int64_t bytes) {
  std::optional<SweepPlan> plan = SweepPlan::of(puzzle);
  if (!plan || !PartTable::suits(puzzle.ships)) return std::nullopt;
  SpotSymmetries symmetries = symmetriesOf(puzzle);
  if (!plan->breakSymmetry(puzzle, symmetries)) symmetries.clear();
  const std::optional<SweepPlan::Frontier> start = plan->advance({0, 0});
  if (!start) return ExactCount{"0", {}};
  const PartTable parts(puzzle);
  std::optional<SweepGraph> graph = SweepGraph::of(*plan, parts, *start, bytes);
  if (!graph) return std::nullopt;
  const ExactCount count = Sweep(*plan, parts, std::move(*graph)).run(puzzle.spots.size());
  return ExactCount{times(count.layouts, static_cast<int>(symmetries.size()) + 1),
                    averagedOver(symmetries, count.chances)};
}

}  // namespace battleship::odds
