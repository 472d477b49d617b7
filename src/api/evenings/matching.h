#pragma once

#include <cstdint>
#include <vector>

namespace battleship::api {

/// The cost of each pair of an even number of vertices. It is symmetric, and below 2^48.
using CostMatrix = std::vector<std::vector<std::int64_t>>;

/// Each vertex's partner in a perfect matching of the least total cost.
[[nodiscard]] std::vector<std::size_t> cheapestMatching(const CostMatrix& costs);

}  // namespace battleship::api
