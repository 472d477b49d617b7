#include <fmt/core.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/core/typed/heading.h"
#include "battleship/core/typed/ship_scanner.h"

namespace battleship::typed {

using Kind = Token::Kind;

void ShipScanner::settleBareCells() {
  refuseGarbledCells();
  if (!line_.ships.empty()) return settleBesideShips();
  if (bare_.empty()) return;
  if (bare_.size() == 1) return settleOnlyCell();
  if (bare_.size() == 2) return settlePair();

  if (const auto whole = shipThrough(bare_); whole && rules_.fleet[whole->length()] > 0) {
    line_.ships.push_back(*whole);
    line_.hasEnds = true;
    return;
  }
  // Where no ship has one cell, they can only be ends, perhaps after a label such as `S1`.
  const bool areEnds = rules_.fleet[1] == 0 && (bare_.size() % 2 == 0 || !isOnBoard(bare_[0]));
  const std::size_t stride = areEnds ? 2 : 1;
  for (std::size_t index = bare_.size() % stride; index < bare_.size(); index += stride) {
    line_.ships.emplace_back(bare_[index].position, bare_[index + stride - 1].position);
  }
}

/// A name such as `U96` may stand beside a whole ship. Anywhere else it is a mistyped cell.
void ShipScanner::refuseGarbledCells() const {
  const bool hasWholeShips = line_.ships.empty() ? bare_.size() == 2 : bare_.empty();
  for (const std::size_t index : loose_) {
    if (!tokens_[index].is(Kind::Garbled)) continue;
    const bool isJoined = index + 2 < tokens_.size() && tokens_[index + 1].isMarkOf("-/") &&
                          tokens_[index + 2].is(Kind::Garbled);
    if (hasWholeShips && !isJoined) continue;
    std::string text = tokens_[index].text;
    for (char& c : text) {
      if (tokens_[index].isUpperCase && c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
    }
    throw InputError(fmt::format("{} is not a cell, such as B10", quote(text)));
  }
}

void ShipScanner::settleBesideShips() {
  const bool mayBeLabels = line_.ships.size() == 1;
  for (const WrittenCell& bare : bare_) {
    const bool cannotBeShip = rules_.fleet[1] == 0 || !isOnBoard(bare) || !bare.isInOnePiece;
    if (mayBeLabels && cannotBeShip && (!line_.label.empty() || bare.end == 1)) continue;
    line_.ships.emplace_back(bare.position, bare.position);
  }
}

void ShipScanner::settlePair() {
  const WrittenCell& first = bare_.front();
  const WrittenCell& second = bare_.back();
  const Ship ends(first.position, second.position);
  const char row = first.position.rowLetter();
  // In `h 3 B2` the first is no cell.
  const bool isCourse = (row == 'H' || row == 'V') && !first.isInOnePiece && second.isInOnePiece &&
                        (!ends.isStraight() || first.isUpperCase != second.isUpperCase);
  const Heading heading = row == 'H' ? Heading{0, 1} : Heading{1, 0};
  line_.ships.push_back(isCourse ? shipFrom(second.position, heading, first.position.columnNumber())
                                 : ends);
  (isCourse ? line_.hasDirection : line_.hasEnds) = true;
}

/// One cell, with any direction and length elsewhere on the line: `Carrier (5): F6 down`.
void ShipScanner::settleOnlyCell() {
  const WrittenCell& start = bare_.front();
  std::optional<Heading> heading;
  std::vector<int> lengths;
  for (const std::size_t index : loose_) {
    const Token& token = tokens_[index];
    const bool isAfter = index >= start.end;
    if (headingOf(token) && (token.is(Kind::Word) || isAfter || token.isOneOf("h v"))) {
      heading = headingOf(token);
    }
    if (token.is(Kind::Number) && (isAfter || !isNumbering(index))) {
      lengths.push_back(token.number);
    }
  }
  const std::string name = toString(start.position);
  if (heading && lengths.size() != 1) {
    throw InputError(
        fmt::format("the ship at {} has no length, and a name gives none: write it as in '{} h 3'",
                    name, name));
  }
  const std::size_t after = skipFiller(tokens_, start.end);
  if (!heading && after < tokens_.size() && !tokens_[after].is(Kind::Word) &&
      tokens_[after].number != 1) {
    throw InputError(fmt::format(
        "the ship at {} needs its other end, or a direction (h or v) and a length", name));
  }
  line_.hasDirection = heading.has_value();
  line_.ships.push_back(heading ? shipFrom(start.position, *heading, lengths.front())
                                : Ship(start.position, start.position));
}

/// Whether a number counts lines or ships, as in `2.` and `Destroyer 2`.
bool ShipScanner::isNumbering(std::size_t index) const {
  if (index == 0) return tokens_[1].isMarkOf(".):");
  const Token& before = tokens_[index - 1];
  return before.isMarkOf("#") || (before.is(Kind::Word) && !headingOf(before) &&
                                  skipFiller(tokens_, index - 1) == index - 1);
}

}  // namespace battleship::typed
