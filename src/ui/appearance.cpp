#include "battleship/ui/appearance.h"

namespace battleship::ui {
namespace {

Appearance currentAppearance;

std::string labelOf(int index, bool isLetter) {
  return isLetter ? std::string{GridPosition::at(index, 0).rowLetter()} : std::to_string(index + 1);
}

}  // namespace

void setAppearance(const Appearance& appearance) {
  currentAppearance = appearance;
  kit::theme = appearance.theme;
}

const Appearance& appearance() { return currentAppearance; }

kit::Size shownSize(const Rules& rules) {
  return isTransposed() ? kit::Size{rules.rows, rules.columns}
                        : kit::Size{rules.columns, rules.rows};
}

GridPosition shownCell(int row, int column) {
  const int letter = isTransposed() ? column : row;
  const int number = isTransposed() ? row : column;
  return GridPosition::at(letter, number);
}

kit::Point shownAt(GridPosition cell) {
  const int letter = cell.rowIndex();
  const int number = cell.columnIndex();
  return isTransposed() ? kit::Point{letter, number} : kit::Point{number, letter};
}

Direction shownDirection(Direction direction) {
  return (direction == Direction::Across) != isTransposed() ? Direction::Across : Direction::Down;
}

std::string rowLabel(int row) { return labelOf(row, !isTransposed()); }
std::string columnLabel(int column) { return labelOf(column, isTransposed()); }

}  // namespace battleship::ui
