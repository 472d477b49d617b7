#include "battleship/strategies/expert/vertex_cover.h"

namespace battleship::expert {

VertexCover::VertexCover(const PlaneShape& shape)
    : shape_(shape), vertices_(static_cast<std::size_t>(shape.size())) {}

int VertexCover::find(const PlanePair& bows, Plane& members) {
  for (Vertex& vertex : vertices_) {
    vertex.neighbours.clear();
    vertex.partner = nullptr;
    vertex.visit = 0;
  }
  Vertex* const vertices = vertices_.data();
  int matched = 0;
  for (int at = 0; at < shape_.size(); ++at) {
    for (const Direction direction : kDirections) {
      if (bows[direction][at] <= 0) continue;
      Vertex& bow = vertices[at];
      Vertex& stern = vertices[at + shape_.step(direction)];
      bow.neighbours.add(&stern);
      stern.neighbours.add(&bow);
      if (bow.partner != nullptr || stern.partner != nullptr) continue;
      bow.partner = &stern;
      stern.partner = &bow;
      ++matched;
    }
  }

  // What a failed search has visited is of no use to the next, so its marks stay.
  search_ = 1;
  for (Vertex& vertex : vertices_) {
    if (vertex.partner != nullptr || !augment(vertex)) continue;
    ++matched;
    ++search_;
  }
  ++search_;
  for (Vertex& vertex : vertices_) {
    if (vertex.partner == nullptr) markAvoidable(vertex);
  }
  for (int at = 0; at < shape_.size(); ++at) members[at] = vertices[at].visit == search_ ? 0 : 1;
  return matched;
}

bool VertexCover::augment(Vertex& from) {
  from.visit = search_;
  for (Vertex* const next : from.neighbours) {
    if (next->partner == nullptr || (next->partner->visit != search_ && augment(*next->partner))) {
      from.partner = next;
      next->partner = &from;
      return true;
    }
  }
  return false;
}

// Swapping along an alternating path from an unmatched cell frees the cell at its other end.
void VertexCover::markAvoidable(Vertex& from) {
  from.visit = search_;
  for (const Vertex* const next : from.neighbours) {
    if (next->partner->visit != search_) markAvoidable(*next->partner);
  }
}

}  // namespace battleship::expert
