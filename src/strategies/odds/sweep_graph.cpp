#include "battleship/strategies/odds/sweep_graph.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "battleship/core/interrupt.h"
#include "battleship/strategies/fast_path.h"

namespace battleship::odds {
namespace {

/// A move on its way to a place that the sweep has not come to yet.
struct Pending {
  Window taken;
  const Word* sourceParts;
  SweepGraph::Edge* edge;
};

/// Numbers the distinct frontiers among the moves to one place, in ascending order. Doing that for
/// a whole place at once keeps the hash table in the processor's cache.
class FrontierSorter {
 public:
  void sort(std::span<const Pending> moves) {
    const int bits = static_cast<int>(std::bit_width(moves.size()));
    buckets_.assign(std::size_t{2} << bits, kNone);
    frontiers_.clear();
    found_.clear();
    for (const Pending& move : moves) {
      const std::uint64_t hash = static_cast<std::uint64_t>(move.taken) * 0x9e3779b97f4a7c15 +
                                 static_cast<std::uint64_t>(move.taken >> 64) * 0xbf58476d1ce4e5b9;
      auto index = static_cast<std::size_t>(hash >> (63 - bits));
      while (buckets_[index] != kNone && frontiers_[buckets_[index]] != move.taken) {
        index = (index + 1) & (buckets_.size() - 1);
      }
      if (buckets_[index] == kNone) {
        buckets_[index] = static_cast<std::uint32_t>(frontiers_.size());
        frontiers_.push_back(move.taken);
      }
      found_.push_back(buckets_[index]);
    }
    order_.resize(frontiers_.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (order_.size() > kWorthSorting) sortOrder();
    ranks_.resize(order_.size());
    for (std::uint32_t node = 0; node < order_.size(); ++node) ranks_[order_[node]] = node;
  }

  [[nodiscard]] std::size_t nodes() const { return order_.size(); }
  [[nodiscard]] Window frontierOf(std::size_t node) const { return frontiers_[order_[node]]; }
  [[nodiscard]] std::uint32_t nodeOf(std::size_t move) const { return ranks_[found_[move]]; }

 private:
  static constexpr std::uint32_t kNone = UINT32_MAX;
  static constexpr std::size_t kWorthSorting = 300;

  [[gnu::noinline]] void sortOrder() {
    std::stable_sort(order_.begin(), order_.end(), [&](std::uint32_t left, std::uint32_t right) {
      return frontiers_[left] < frontiers_[right];
    });
  }

  std::vector<std::uint32_t> buckets_;
  /// In the order that they turned up, which `found_` and `order_` refer to.
  std::vector<Window> frontiers_;
  std::vector<std::uint32_t> found_;
  std::vector<std::uint32_t> order_;
  std::vector<std::uint32_t> ranks_;
};

class GraphBuilder {
 public:
  GraphBuilder(const SweepPlan& plan, const PartTable& parts, SweepGraph& graph)
      : plan_(plan), parts_(parts), graph_(graph), pending_(plan.end() + 1) {
    graph_.layers.resize(plan.end() + 1);
  }

  bool run(SweepPlan::Frontier start, std::int64_t bytes) {
    std::vector<Word> whole(parts_.words());
    whole.back() = Word{1} << (parts_.size() - 1) % kWordBits;
    SweepGraph::Edge entry{};
    if (plan_.sunkCount() > plan_.mostSinkings(start.place)) return true;
    pending_[start.place].push_back({start.taken | tally(plan_.sunkCount()), whole.data(), &entry});
    for (std::size_t place = start.place; place <= plan_.end(); ++place) {
      if (pending_[place].empty()) continue;
      InterruptScope::poll();
      onFastPath([&] {
        addNodes(place);
        addEdges(place);
      });
      const SweepGraph::Layer& layer = graph_.layers[place];
      const auto used = static_cast<std::int64_t>(sizeof(double) * kGroup * layer.groups +
                                                  kEdgeBytes * layer.edges.size() +
                                                  2 * sizeof(Word) * layer.parts.size());
      bytes -= used;
      // Give up early if a few more layers like this one would be too much.
      if (bytes < used * static_cast<std::int64_t>(plan_.end() - place) / 6 || bytes < 0)
        return false;
    }
    return true;
  }

 private:
  /// The passes keep each edge a second time, by its end.
  static constexpr std::size_t kEdgeBytes = 2 * sizeof(SweepGraph::Edge);

  static Window tally(int toSink) {
    return Window{static_cast<unsigned>(toSink)} << SweepPlan::kTallyShift;
  }

  void addNodes(std::size_t place) {
    std::vector<Pending>& moves = pending_[place];
    sorter_.sort(moves);
    const std::size_t words = parts_.words();
    std::vector<Word>& sets = graph_.layers[place].parts;
    sets.resize(sorter_.nodes() * words);
    for (std::size_t index = 0; index < moves.size(); ++index) {
      const Pending& ahead = moves[std::min(index + 16, moves.size() - 1)];
      __builtin_prefetch(ahead.edge);
      __builtin_prefetch(ahead.sourceParts);
      // Until now an edge has held its ship's length where its node belongs.
      const std::size_t node = sorter_.nodeOf(index);
      const std::size_t length = std::exchange(moves[index].edge->node, node);
      parts_.addWithoutShip(moves[index].sourceParts, length, &sets[node * words]);
    }
    moves.clear();
    spareLists_.push_back(std::move(moves));
  }

  void addEdges(std::size_t place) {
    SweepGraph::Layer& layer = graph_.layers[place];
    const std::vector<SweepPlan::Move>& moves = plan_.moves(place);
    layer.firstEdge.reserve(sorter_.nodes() + 1);
    // Pending moves point at edges, so these must stay where they are.
    layer.edges.reserve(sorter_.nodes() * moves.size());
    for (std::size_t node = 0; node < sorter_.nodes(); ++node) {
      const Window frontier = sorter_.frontierOf(node);
      const int toSink =
          plan_.sunkCount() > 0 ? static_cast<int>(frontier >> SweepPlan::kTallyShift) : 0;
      const Window taken = frontier - tally(toSink);
      Word* const set = &layer.parts[node * parts_.words()];
      const Word* const fitting = parts_.fitting(plan_.roomLeft({place, taken}));
      for (std::size_t word = 0; word < parts_.words(); ++word) {
        set[word] &= fitting[word];
        layer.groups += static_cast<std::size_t>(std::popcount(groupsIn(set[word])));
      }
      for (std::size_t choice = 0; choice < moves.size(); ++choice) {
        const SweepPlan::Move& move = moves[choice];
        if ((move.body & taken) != 0 || !parts_.anyHas(set, move.length)) continue;
        const auto next = plan_.advance({place, taken | move.keptClear});
        const int left = toSink - move.sinkings;
        if (!next || left < 0 || left > plan_.mostSinkings(next->place)) continue;
        std::vector<Pending>& list = pending_[next->place];
        if (list.empty()) open(next->place, place);
        layer.edges.push_back({static_cast<std::uint32_t>(move.length),
                               static_cast<std::uint16_t>(next->place),
                               static_cast<std::uint16_t>(choice)});
        list.push_back({next->taken | tally(left), set, &layer.edges.back()});
      }
      layer.firstEdge.push_back(static_cast<std::uint32_t>(layer.edges.size()));
    }
  }

  void open(std::size_t place, std::size_t source) {
    graph_.layers[place].firstSource = source;
    if (spareLists_.empty()) return;
    pending_[place] = std::move(spareLists_.back());
    spareLists_.pop_back();
  }

  const SweepPlan& plan_;
  const PartTable& parts_;
  SweepGraph& graph_;
  std::vector<std::vector<Pending>> pending_;
  /// Emptied lists, which save fresh memory.
  std::vector<std::vector<Pending>> spareLists_;
  FrontierSorter sorter_;
};

}  // namespace

std::optional<SweepGraph> SweepGraph::of(const SweepPlan& plan, const PartTable& parts,
                                         SweepPlan::Frontier start, std::int64_t bytes) {
  SweepGraph graph;
  if (!GraphBuilder(plan, parts, graph).run(start, bytes)) return std::nullopt;
  return graph;
}

}  // namespace battleship::odds
