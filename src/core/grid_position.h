#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace battleship {

inline constexpr int kMaxSide = 26;
inline constexpr int kMaxCells = kMaxSide * kMaxSide;

/// A cell: a row letter and a column number from 1. Ordered in reading order.
class GridPosition {
 public:
  /// No cell: `isValid` is false.
  constexpr GridPosition() = default;
  constexpr GridPosition(char rowLetter, int columnNumber)
      : GridPosition(at(rowLetter - 'A', std::clamp(columnNumber, 0, 127) - 1)) {}
  /// Not valid if the text is no cell.
  explicit GridPosition(std::string_view text);

  /// From indexes that count from 0.
  [[nodiscard]] static constexpr GridPosition at(int rowIndex, int columnIndex) {
    GridPosition position;
    position.row_ = static_cast<std::int8_t>(rowIndex);
    position.column_ = static_cast<std::int8_t>(columnIndex);
    return position;
  }

  /// Reads a cell as people type it: `B10`, `b 10`, `b-10`, `10b`, `B010`. A cell that is on no
  /// board, such as `B0` or `B30`, is read too, so that a message can name it.
  [[nodiscard]] static std::optional<GridPosition> parse(std::string_view text);

  /// Whether the cell is on the largest board. `Rules::contains` asks about a given one.
  [[nodiscard]] constexpr bool isValid() const {
    return row_ >= 0 && row_ < kMaxSide && column_ >= 0 && column_ < kMaxSide;
  }

  [[nodiscard]] constexpr int rowIndex() const { return row_; }
  [[nodiscard]] constexpr int columnIndex() const { return column_; }
  [[nodiscard]] constexpr char rowLetter() const { return static_cast<char>('A' + row_); }
  [[nodiscard]] constexpr int columnNumber() const { return column_ + 1; }

  /// The cell so many rows down and columns right, which may be off the board.
  [[nodiscard]] constexpr GridPosition moved(int rows, int columns) const {
    return at(row_ + rows, column_ + columns);
  }

  friend constexpr auto operator<=>(GridPosition, GridPosition) = default;

 private:
  std::int8_t row_ = -1;
  std::int8_t column_ = -1;
};

[[nodiscard]] std::string toString(GridPosition position);

}  // namespace battleship
