#include "battleship/core/grid_position.h"

#include <fmt/format.h>

#include "kit/text/text.h"

namespace battleship {

GridPosition::GridPosition(std::string_view text)
    : GridPosition(parse(text).value_or(GridPosition())) {}

std::optional<GridPosition> GridPosition::parse(std::string_view text) {
  const std::string lower = kit::toLower(kit::trim(text));
  if (lower.size() < 2) return std::nullopt;

  const auto isLetter = [](char c) { return c >= 'a' && c <= 'z'; };
  const bool letterFirst = isLetter(lower.front());
  const char letter = letterFirst ? lower.front() : lower.back();
  if (!isLetter(letter)) return std::nullopt;

  std::string_view number =
      kit::trim(std::string_view(lower).substr(letterFirst, lower.size() - 1));
  if (number.empty()) return std::nullopt;
  const char joint = letterFirst ? number.front() : number.back();
  if (joint == '-' || joint == ',')
    number = kit::trim(number.substr(letterFirst, number.size() - 1));

  const auto column = kit::parseUnsigned(number);
  if (!column || *column > 127) return std::nullopt;
  return at(letter - 'a', static_cast<int>(*column) - 1);
}

std::string toString(GridPosition position) {
  const bool hasLetter = position.rowIndex() >= 0 && position.rowIndex() < kMaxSide;
  return fmt::format("{}{}", hasLetter ? position.rowLetter() : '?', position.columnNumber());
}

}  // namespace battleship
