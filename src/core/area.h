#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "battleship/core/grid_position.h"

namespace battleship {

/// A set of cells on any board: a bitboard with a word for each row, bit 0 being column 1.
class Area {
 public:
  using Row = std::uint32_t;
  /// Two spare rows let an area grow past the edge, and fill out whole vector registers.
  static constexpr int kRows = kMaxSide + 2;

  /// Visits cells in reading order.
  class Iterator {
   public:
    constexpr Iterator(const Area& area, int row) : area_(&area), row_(row - 1) { settle(); }
    constexpr GridPosition operator*() const {
      return GridPosition::at(row_, std::countr_zero(left_));
    }
    constexpr Iterator& operator++() {
      left_ &= left_ - 1;
      settle();
      return *this;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    constexpr void settle() {
      while (left_ == 0 && ++row_ < kRows) left_ = area_->row(row_);
    }

    const Area* area_;
    int row_;
    Row left_ = 0;
  };

  /// The cells from A1 to the given size.
  [[nodiscard]] static constexpr Area rectangle(int rows, int columns) {
    Area area;
    for (int index = 0; index < rows; ++index) area.row(index) = (Row{1} << columns) - 1;
    return area;
  }

  [[nodiscard]] constexpr Row row(int index) const { return rows_[checked(index)]; }
  [[nodiscard]] constexpr Row& row(int index) { return rows_[checked(index)]; }

  /// A bit for each cell of a column, bit 0 being row A.
  [[nodiscard]] Row column(int index) const {
    Row bits = 0;
#ifdef __SSE2__
    // The column becomes the sign bits of four rows at a time.
    const __m128i shift = _mm_cvtsi32_si128(31 - index);
#pragma GCC unroll 7
    for (int top = 0; top < kRows; top += 4) {
      const __m128i rows = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&rows_[checked(top)]));
      bits |= static_cast<Row>(_mm_movemask_ps(_mm_castsi128_ps(_mm_sll_epi32(rows, shift))))
              << top;
    }
#else
    for (int top = 0; top < kRows; ++top) bits |= (row(top) >> index & 1) << top;
#endif
    return bits;
  }

  /// These three take valid cells only.
  [[nodiscard]] constexpr bool contains(GridPosition cell) const {
    return (row(cell.rowIndex()) & bit(cell)) != 0;
  }
  constexpr void insert(GridPosition cell) { row(cell.rowIndex()) |= bit(cell); }
  constexpr void erase(GridPosition cell) { row(cell.rowIndex()) &= ~bit(cell); }
  /// Whether one of its cells shares a side with `cell`.
  [[nodiscard]] constexpr bool isBeside(GridPosition cell) const {
    const auto has = [&](GridPosition next) { return next.isValid() && contains(next); };
    return has(cell.moved(-1, 0)) || has(cell.moved(1, 0)) || has(cell.moved(0, -1)) ||
           has(cell.moved(0, 1));
  }

  /// A bit for each of the nine cells in line with `cell`, a valid one, which is bit 4. They are
  /// all that a ship of up to five cells through it could reach.
  [[nodiscard]] constexpr unsigned rowAround(GridPosition cell) const {
    return row(cell.rowIndex()) << 4 >> cell.columnIndex() & 0x1ff;
  }
  [[nodiscard]] constexpr unsigned columnAround(GridPosition cell) const {
    const int top = std::clamp(cell.rowIndex() - 4, 0, kRows - 9);
    std::uint64_t bits = 0;
#pragma GCC unroll 9
    for (int down = 8; down >= 0; --down) bits = 2 * bits + (row(top + down) & bit(cell));
    return static_cast<unsigned>(bits << 4 >> (cell.columnIndex() + cell.rowIndex() - top) & 0x1ff);
  }

  [[nodiscard]] constexpr bool empty() const {
    Row any = 0;
#pragma GCC unroll 7
    for (const Row bits : rows_) any |= bits;
    return any == 0;
  }
  [[nodiscard]] constexpr int count() const {
    int cells = 0;
    for (const Row bits : rows_) cells += bits != 0 ? std::popcount(bits) : 0;
    return cells;
  }
  [[nodiscard]] constexpr bool intersects(const Area& other) const {
    Row any = 0;
#pragma GCC unroll 7
    for (int index = 0; index < kRows; ++index) any |= row(index) & other.row(index);
    return any != 0;
  }
  [[nodiscard]] constexpr bool includes(const Area& other) const { return (other - *this).empty(); }

  /// Every cell moved down and right; negative steps go up and left, and cells may fall off.
  [[nodiscard]] constexpr Area shifted(int down, int right) const {
    Area moved;
    for (int index = std::max(0, down); index < kRows + std::min(0, down); ++index) {
      const Row bits = row(index - down);
      moved.row(index) = right >= 0 ? bits << right : bits >> -right;
    }
    return moved;
  }

  /// The cells that `cell`, one of its own, reaches by their sides.
  [[nodiscard]] constexpr Area groupAround(GridPosition cell) const {
    Area group;
    group.insert(cell);
    for (Area before; group != before;) {
      before = group;
      group |=
          group.shifted(0, 1) | group.shifted(0, -1) | group.shifted(1, 0) | group.shifted(-1, 0);
      group &= *this;
    }
    return group;
  }

  [[nodiscard]] constexpr Iterator begin() const { return {*this, 0}; }
  [[nodiscard]] constexpr Iterator end() const { return {*this, kRows}; }

  constexpr Area& operator|=(const Area& other) {
    for (int index = 0; index < kRows; ++index) row(index) |= other.row(index);
    return *this;
  }
  constexpr Area& operator&=(const Area& other) {
    for (int index = 0; index < kRows; ++index) row(index) &= other.row(index);
    return *this;
  }
  constexpr Area& operator-=(const Area& other) {
    for (int index = 0; index < kRows; ++index) row(index) &= ~other.row(index);
    return *this;
  }
  friend constexpr Area operator|(Area left, const Area& right) { return left |= right; }
  friend constexpr Area operator&(Area left, const Area& right) { return left &= right; }
  friend constexpr Area operator-(Area left, const Area& right) { return left -= right; }
  friend constexpr bool operator==(const Area&, const Area&) = default;

 private:
  static constexpr std::size_t checked(int index) {
    assert(index >= 0 && index < kRows);
    return static_cast<std::size_t>(index);
  }
  static constexpr Row bit(GridPosition cell) { return Row{1} << cell.columnIndex(); }

  // Not `{}`: GCC clears that with `rep stos`, which is slow to start.
  static constexpr std::array<Row, kRows> emptyRows() {
    std::array<Row, kRows> rows;
#pragma GCC unroll kRows
    for (Row& bits : rows) bits = 0;
    return rows;
  }

  std::array<Row, kRows> rows_ = emptyRows();
};

}  // namespace battleship
