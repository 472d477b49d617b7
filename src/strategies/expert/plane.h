#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "battleship/core/rules.h"

namespace battleship::expert {

/// Lengths up to this have features of their own. Longer ships share those of the last.
inline constexpr int kFeatureLengths = 5;

/// Where a board's cells lie in a plane: row after row, with spare cells between the rows and
/// around them, so that a cell's neighbours can be read without asking about edges.
class PlaneShape {
 public:
  static constexpr int kLanes = 8;

  explicit PlaneShape(const Rules& rules)
      : stride_(rules.columns + 2),
        size_(((rules.rows + 1) * stride_ + kLanes - 1) & -kLanes),
        longest_(std::max(kFeatureLengths, rules.fleet.longest())) {}

  [[nodiscard]] int stride() const { return stride_; }
  [[nodiscard]] int size() const { return size_; }
  /// Ships up to this length have planes, and can reach no further than a margin.
  [[nodiscard]] int longest() const { return longest_; }
  [[nodiscard]] int step(Direction direction) const {
    return direction == Direction::Across ? 1 : stride_;
  }
  [[nodiscard]] int index(GridPosition cell) const {
    return cell.rowIndex() * stride_ + cell.columnIndex();
  }

 private:
  int stride_;
  int size_;
  int longest_;
};

/// A number for each cell. Its loops go eight cells at a time, in a form that compilers turn into
/// vector code without changing the order of any sum.
class Plane {
 public:
  Plane() = default;
  /// The margins keep `value` for good.
  explicit Plane(const PlaneShape& shape, float value = 0)
      : size_(shape.size()),
        margin_(shape.longest() * PlaneShape::kLanes * (shape.stride() / PlaneShape::kLanes + 1)),
        values_(static_cast<std::size_t>(size_ + 2 * margin_), value) {}

  [[nodiscard]] float operator[](std::ptrdiff_t index) const { return origin()[index]; }
  [[nodiscard]] float& operator[](std::ptrdiff_t index) { return origin()[index]; }

  /// Sets each cell to `valueAt(index)`, which may read this plane at that index only.
  template <typename Function>
  void fill(Function valueAt) {
    for (std::ptrdiff_t block = 0; block < size_; block += kLanes) {
      float lanes[kLanes];
      for (std::ptrdiff_t lane = 0; lane < kLanes; ++lane) lanes[lane] = valueAt(block + lane);
      for (std::ptrdiff_t lane = 0; lane < kLanes; ++lane) origin()[block + lane] = lanes[lane];
    }
  }
  template <typename Function>
  void add(Function valueAt) {
    fill([&](auto index) { return (*this)[index] + valueAt(index); });
  }
  void clear() { std::fill_n(origin(), size_, 0.0F); }

  [[nodiscard]] float sum() const {
    return fold([](float left, float right) { return left + right; });
  }
  /// At least 0.
  [[nodiscard]] float largest() const {
    return fold([](float left, float right) { return left > right ? left : right; });
  }

  /// Adds each of `bows` to the `length` cells that start there.
  void addLines(const Plane& bows, int step, int length) {
    for (std::ptrdiff_t back = 0; back < length * step; back += step) {
      add([&](auto index) { return bows[index - back]; });
    }
  }

 private:
  static constexpr std::ptrdiff_t kLanes = PlaneShape::kLanes;

  [[nodiscard]] float* origin() { return values_.data() + margin_; }
  [[nodiscard]] const float* origin() const { return values_.data() + margin_; }

  template <typename Combine>
  [[nodiscard]] float fold(Combine combine) const {
    float lanes[kLanes] = {};
    for (std::ptrdiff_t block = 0; block < size_; block += kLanes) {
      for (std::ptrdiff_t lane = 0; lane < kLanes; ++lane) {
        lanes[lane] = combine(lanes[lane], origin()[block + lane]);
      }
    }
    float result = 0;
    for (const float lane : lanes) result = combine(result, lane);
    return result;
  }

  std::ptrdiff_t size_ = 0;
  std::ptrdiff_t margin_ = 0;
  std::vector<float> values_;
};

inline constexpr std::array kDirections{Direction::Across, Direction::Down};

/// A plane for ships that lie across, and one for those that lie down.
struct PlanePair {
  PlanePair() = default;
  explicit PlanePair(const PlaneShape& shape, float value = 0)
      : across(shape, value), down(shape, value) {}

  [[nodiscard]] Plane& operator[](Direction way) { return way == Direction::Down ? down : across; }
  [[nodiscard]] const Plane& operator[](Direction way) const {
    return way == Direction::Down ? down : across;
  }
  void clear() {
    across.clear();
    down.clear();
  }

  Plane across;
  Plane down;
};

/// These two take values, unlike `std::min` and `std::max`, whose references stop vector code.
[[nodiscard]] inline float atLeast(float value, float bound) {
  return value > bound ? value : bound;
}
[[nodiscard]] inline float atMost(float value, float bound) {
  return value < bound ? value : bound;
}

}  // namespace battleship::expert
