#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <string>

#include "battleship/core/area.h"
#include "battleship/core/grid_position.h"

namespace battleship {

inline constexpr int kMaxShipLength = 8;

enum class Direction : std::uint8_t { Across, Down };

/// A straight run of cells. The bow is the top-left end, whichever end was given first.
class Ship {
 public:
  /// No ship: `isValid` is false.
  constexpr Ship() = default;
  constexpr Ship(GridPosition bow, GridPosition stern)
      : bow_(std::min(bow, stern)), stern_(std::max(bow, stern)) {}
  constexpr Ship(GridPosition bow, Direction direction, int length)
      : bow_(bow),
        stern_(direction == Direction::Across ? bow.moved(0, length - 1)
                                              : bow.moved(length - 1, 0)) {}

  [[nodiscard]] constexpr GridPosition bow() const { return bow_; }
  [[nodiscard]] constexpr GridPosition stern() const { return stern_; }

  [[nodiscard]] constexpr bool isStraight() const {
    return bow_.rowIndex() == stern_.rowIndex() || bow_.columnIndex() == stern_.columnIndex();
  }
  /// Straight, on the largest board and no longer than `kMaxShipLength`.
  [[nodiscard]] constexpr bool isValid() const {
    return bow_.isValid() && stern_.isValid() && isStraight() && length() <= kMaxShipLength;
  }

  // The rest is for straight ships.
  [[nodiscard]] constexpr int length() const {
    return stern_.rowIndex() - bow_.rowIndex() + stern_.columnIndex() - bow_.columnIndex() + 1;
  }
  /// A one-cell ship lies across.
  [[nodiscard]] constexpr Direction direction() const {
    return bow_.rowIndex() == stern_.rowIndex() ? Direction::Across : Direction::Down;
  }
  /// The cell `index` steps from the bow.
  [[nodiscard]] constexpr GridPosition cell(int index) const {
    return direction() == Direction::Across ? bow_.moved(0, index) : bow_.moved(index, 0);
  }
  [[nodiscard]] constexpr bool contains(GridPosition position) const {
    return isWithin(Ship(position, position), 0, 0);
  }
  [[nodiscard]] constexpr bool overlaps(const Ship& other) const { return isWithin(other, 0, 0); }
  /// Overlaps, or meets at a side or a corner.
  [[nodiscard]] constexpr bool touches(const Ship& other) const { return isWithin(other, 1, 1); }
  /// Overlaps, or meets at a side.
  [[nodiscard]] constexpr bool touchesSide(const Ship& other) const {
    return isWithin(other, 1, 0) || isWithin(other, 0, 1);
  }

  // The rest is for valid ships.
  [[nodiscard]] constexpr Area occupiedArea() const { return grownBy(0, 0); }
  /// The ship's cells with their eight neighbours, cut to the largest board.
  [[nodiscard]] constexpr Area blockedArea() const { return grownBy(1, 1); }
  /// The same without the four corners.
  [[nodiscard]] constexpr Area areaWithSides() const { return grownBy(1, 0) | grownBy(0, 1); }

  friend constexpr auto operator<=>(const Ship&, const Ship&) = default;

 private:
  [[nodiscard]] constexpr bool isWithin(const Ship& other, int rows, int columns) const {
    return bow_.rowIndex() - rows <= other.stern_.rowIndex() &&
           other.bow_.rowIndex() - rows <= stern_.rowIndex() &&
           bow_.columnIndex() - columns <= other.stern_.columnIndex() &&
           other.bow_.columnIndex() - columns <= stern_.columnIndex();
  }

  [[nodiscard]] constexpr Area grownBy(int rows, int columns) const {
    const int left = std::max(0, bow_.columnIndex() - columns);
    const int right = std::min(kMaxSide - 1, stern_.columnIndex() + columns);
    const int bottom = std::min(kMaxSide - 1, stern_.rowIndex() + rows);
    Area area;
    for (int row = std::max(0, bow_.rowIndex() - rows); row <= bottom; ++row) {
      area.row(row) = (Area::Row{2} << right) - (Area::Row{1} << left);
    }
    return area;
  }

  GridPosition bow_;
  GridPosition stern_;
};

/// `B2-B4`, and `B2-B2` for a one-cell ship.
[[nodiscard]] inline std::string toString(const Ship& ship) {
  return toString(ship.bow()) + '-' + toString(ship.stern());
}

}  // namespace battleship
