#pragma once

#include <vector>

#include "battleship/strategies/expert/plane.h"

namespace battleship::expert {

/// The spots of a two-cell ship are the edges of a bipartite graph, and a set of shots that is
/// sure to hit it is a vertex cover. This finds the cells that lie in some smallest one: those
/// that every maximum matching uses (Kőnig; Dulmage and Mendelsohn).
class VertexCover {
 public:
  explicit VertexCover(const PlaneShape& shape);

  /// Sets `members` to 1 at those cells and 0 elsewhere, and returns the cover's size.
  int find(const PlanePair& bows, Plane& members);

 private:
  struct Vertex {
    InlineList<Vertex*, 4> neighbours;
    Vertex* partner = nullptr;
    /// The search that last came here.
    int visit = 0;
  };

  bool augment(Vertex& from);
  void markAvoidable(Vertex& from);

  PlaneShape shape_;
  std::vector<Vertex> vertices_;
  int search_ = 0;
};

}  // namespace battleship::expert
