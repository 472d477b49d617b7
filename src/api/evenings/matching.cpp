// Edmonds' blossom algorithm, in its primal-dual form for a complete graph. Each step scans all
// the edges, which takes milliseconds in all for the 64 vertices that an evening can have.

#include "battleship/api/evenings/matching.h"

#include <algorithm>
#include <cassert>
#include <limits>
#include <numeric>

namespace battleship::api {
namespace {

class BlossomSolver {
 public:
  explicit BlossomSolver(const CostMatrix& costs)
      : costs_(costs), mates_(costs.size(), kNone), tops_(costs.size()), duals_(costs.size()) {
    std::iota(tops_.begin(), tops_.end(), std::size_t{0});
    for (const std::size_t vertex : tops_) nodes_.push_back({.base = vertex});
  }

  std::vector<std::size_t> solve() {
    while (std::find(mates_.begin(), mates_.end(), kNone) != mates_.end()) {
      for (const std::size_t top : tops_) {
        nodes_[top].label = mates_[nodes_[top].base] == kNone ? kEven : kFree;
        nodes_[top].link = {};
      }
      while (step()) {
      }
    }
    return mates_;
  }

 private:
  static constexpr std::size_t kNone = std::numeric_limits<std::size_t>::max();
  // A node's place in the alternating forest is also the sign by which its dual changes.
  static constexpr int kEven = 1;
  static constexpr int kFree = 0;
  static constexpr int kOdd = -1;

  struct Edge {
    std::size_t from = kNone;
    std::size_t to = kNone;
  };

  /// A vertex, or a blossom: an odd cycle of nodes, of which the first holds the base.
  struct Node {
    /// The one vertex that is not matched inside it.
    std::size_t base = kNone;
    std::size_t parent = kNone;
    std::vector<std::size_t> children{};
    /// From each child to the next.
    std::vector<Edge> cycle{};
    std::int64_t dual = 0;
    int label = kFree;
    /// The edge by which its tree reaches it.
    Edge link{};
  };

  [[nodiscard]] int labelOf(std::size_t vertex) const { return nodes_[tops_[vertex]].label; }

  // Moves the duals until an edge is tight or an odd blossom's dual is zero, and acts on that.
  // It returns false if the forest must be grown anew.
  bool step() {
    std::int64_t delta = std::numeric_limits<std::int64_t>::max();
    const Edge edge = tightestEdge(delta);
    std::size_t spent = kNone;
    // Edges go first on a tie. A blossom is then dissolved only in a full forest, where one that
    // has been even cannot be odd, so that growing the forest anew cannot go on for ever.
    for (const std::size_t top : tops_) {
      const Node& node = nodes_[top];
      if (node.label != kOdd || node.children.empty() || node.dual >= delta) continue;
      delta = node.dual;
      spent = top;
    }
    for (std::size_t vertex = 0; vertex < tops_.size(); ++vertex) {
      Node& top = nodes_[tops_[vertex]];
      duals_[vertex] += top.label * delta;
      if (top.base == vertex) top.dual += top.label * delta;
    }
    if (spent != kNone) {
      for (const std::size_t child : nodes_[spent].children) nodes_[child].parent = kNone;
      findTops();
      return false;
    }
    if (labelOf(edge.to) == kEven) return shrinkOrAugment(edge);
    grow(edge);
    return true;
  }

  // Costs are doubled, which keeps the slack between two even vertices an even number.
  Edge tightestEdge(std::int64_t& delta) const {
    std::vector<int> labels;
    labels.reserve(tops_.size());
    for (const std::size_t top : tops_) labels.push_back(nodes_[top].label);
    Edge tightest;
    for (std::size_t from = 0; from < tops_.size() && delta > 0; ++from) {
      if (labels[from] != kEven) continue;
      for (std::size_t to = 0; to < tops_.size(); ++to) {
        if (labels[to] == kOdd || tops_[to] == tops_[from]) continue;
        const std::int64_t slack = 2 * costs_[from][to] - duals_[from] - duals_[to];
        const std::int64_t room = labels[to] == kEven ? slack / 2 : slack;
        if (room >= delta) continue;
        delta = room;
        tightest = {from, to};
      }
    }
    return tightest;
  }

  void grow(Edge edge) {
    Node& odd = nodes_[tops_[edge.to]];
    Node& even = nodes_[tops_[mates_[odd.base]]];
    odd.label = kOdd;
    odd.link = edge;
    even.label = kEven;
    even.link = {odd.base, even.base};
  }

  [[nodiscard]] std::vector<std::size_t> pathToRoot(std::size_t vertex) const {
    std::vector<std::size_t> path;
    for (; vertex != kNone; vertex = nodes_[path.back()].link.from) path.push_back(tops_[vertex]);
    return path;
  }

  bool shrinkOrAugment(Edge edge) {
    std::vector<std::size_t> down = pathToRoot(edge.from);
    std::vector<std::size_t> up = pathToRoot(edge.to);
    if (down.back() != up.back()) {
      augment(edge);
      augment({edge.to, edge.from});
      return false;
    }
    std::size_t fork = kNone;
    for (; !down.empty() && !up.empty() && down.back() == up.back(); up.pop_back()) {
      fork = down.back();
      down.pop_back();
    }
    Node blossom{
        .base = nodes_[fork].base, .children = {fork}, .label = kEven, .link = nodes_[fork].link};
    for (auto node = down.rbegin(); node != down.rend(); ++node) {
      blossom.children.push_back(*node);
      blossom.cycle.push_back(nodes_[*node].link);
    }
    blossom.cycle.push_back(edge);
    for (const std::size_t node : up) {
      blossom.children.push_back(node);
      blossom.cycle.push_back({nodes_[node].link.to, nodes_[node].link.from});
    }
    for (const std::size_t child : blossom.children) nodes_[child].parent = nodes_.size();
    nodes_.push_back(std::move(blossom));
    findTops();
    return true;
  }

  // Matches `edge.from` to `edge.to`, and flips the edges from there to the root of its tree.
  void augment(Edge edge) {
    for (;;) {
      const Edge matched = nodes_[tops_[edge.from]].link;
      matchOutward(tops_[edge.from], edge);
      if (matched.from == kNone) return;
      edge = nodes_[tops_[matched.from]].link;
      matchOutward(tops_[edge.to], {edge.to, edge.from});
    }
  }

  // Makes `edge.from` the base of `node`, matches it along `edge`, and pairs off the rest inside.
  void matchOutward(std::size_t node, Edge edge) {
    mates_[edge.from] = edge.to;
    nodes_[node].base = edge.from;
    auto& children = nodes_[node].children;
    auto& cycle = nodes_[node].cycle;
    if (children.empty()) return;
    std::size_t holder = edge.from;
    while (nodes_[holder].parent != node) holder = nodes_[holder].parent;
    const auto turn = std::find(children.begin(), children.end(), holder) - children.begin();
    std::rotate(children.begin(), children.begin() + turn, children.end());
    std::rotate(cycle.begin(), cycle.begin() + turn, cycle.end());
    matchOutward(holder, edge);
    for (std::size_t place = 1; place < children.size(); place += 2) {
      matchOutward(children[place], cycle[place]);
      matchOutward(children[place + 1], {cycle[place].to, cycle[place].from});
    }
  }

  void findTops() {
    for (std::size_t vertex = 0; vertex < tops_.size(); ++vertex) {
      std::size_t& top = tops_[vertex] = vertex;
      while (nodes_[top].parent != kNone) top = nodes_[top].parent;
    }
  }

  const CostMatrix& costs_;
  /// The vertices, and then every blossom that there has been.
  std::vector<Node> nodes_;
  std::vector<std::size_t> mates_;
  /// The outermost node that holds each vertex.
  std::vector<std::size_t> tops_;
  /// Each vertex's dual, with those of the blossoms that hold it.
  std::vector<std::int64_t> duals_;
};

}  // namespace

std::vector<std::size_t> cheapestMatching(const CostMatrix& costs) {
  assert(costs.size() % 2 == 0);
  return BlossomSolver(costs).solve();
}

}  // namespace battleship::api
