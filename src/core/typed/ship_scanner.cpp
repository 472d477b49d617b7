#include "battleship/core/typed/ship_scanner.h"

#include <fmt/core.h>

#include "battleship/core/errors.h"
#include "battleship/core/typed/heading.h"

namespace battleship::typed {

using Kind = Token::Kind;

ShipLine ShipScanner::read() {
  try {
    while (next_ < tokens_.size()) step();
    settleBareCells();
  } catch (const InputError& error) {
    line_.ships.clear();
    line_.problem = error.what();
  }
  return line_;
}

void ShipScanner::step() {
  const auto start = cell(next_);
  if (!start) {
    const Token& token = tokens_[next_++];
    const bool isYear = token.is(Kind::Number) && token.number >= 1000;
    if (isYear || (token.is(Kind::Word) && !headingOf(token))) line_.label += token.text + ' ';
    line_.mayBeOnBoard = line_.mayBeOnBoard || token.is(Kind::Garbled);
    loose_.push_back(next_ - 1);
    return;
  }
  next_ = start->end;
  line_.mayBeOnBoard = line_.mayBeOnBoard || isOnBoard(*start);
  if (readOtherEnd(*start) || readCourse(*start) || readLastColumn(*start)) return;
  bare_.push_back(*start);
}

/// The index after what joins two ends, as `-`, `..` or `to` do; `index` if nothing does.
std::size_t ShipScanner::skipJoint(std::size_t index) const {
  std::size_t end = index;
  bool joins = false;
  for (; end < tokens_.size(); ++end) {
    const Token& token = tokens_[end];
    const bool isDots = token.isMarkOf(".") && end > index && tokens_[end - 1].isMarkOf(".");
    if (token.isMarkOf("-/:>~_") || isDots || token.isOneOf("to bis through thru until till")) {
      joins = true;
    } else if (!token.isMarkOf(".=<()[]")) {
      break;
    }
  }
  return joins ? end : index;
}

bool ShipScanner::readOtherEnd(const WrittenCell& start) {
  std::vector<WrittenCell> chain{start};
  while (skipJoint(chain.back().end) != chain.back().end) {
    const auto following = cell(skipJoint(chain.back().end));
    if (!following) break;
    chain.push_back(*following);
  }
  if (chain.size() == 1) return false;
  const WrittenCell& other = chain[1];
  const bool isCourse = other.joint != 0 && !other.isWrittenLike(start);  // As in `B2-h-3`.
  if (isCourse && courseAt(tokens_, next_, false)) return false;

  const auto whole = chain.size() > 2 ? shipThrough(chain) : std::nullopt;
  line_.ships.push_back(whole.value_or(Ship(start.position, other.position)));
  line_.hasEnds = true;
  next_ = whole ? chain.back().end : other.end;
  // `B2-B4 h 3` says the same thing twice.
  const auto course = courseAt(tokens_, next_, false);
  if (course && !tokens_[course->end - 1].is(Kind::Cell) && course->end == tokens_.size()) {
    next_ = course->end;
  }
  return true;
}

bool ShipScanner::readCourse(const WrittenCell& start) {
  const auto course = courseAt(tokens_, next_, notation_ == Notation::Directions);
  if (!course) return false;
  const std::size_t first = skipFiller(tokens_, next_);
  if (const auto other = cell(first); other && notation_ != Notation::Directions) {
    const char row = other->position.rowLetter();
    const bool isStraight = Ship(start.position, other->position).isStraight();
    const bool prefersEnds = notation_ == Notation::Ends || (row != 'H' && row != 'V');
    const bool mayBeEnd = other->isWrittenLike(start) && isStraight && prefersEnds;
    const bool startsShip = skipJoint(other->end) != other->end && cell(skipJoint(other->end));
    if (mayBeEnd || (startsShip && other->isInOnePiece)) return false;
    if (course->length > kMaxShipLength && isStraight) return false;
  }
  if (bare_.size() == 1 && line_.ships.empty() && isOnBoard(bare_[0])) {
    // In `B2 B4 h 3` the course only repeats what the ends say.
    const Ship ends(bare_[0].position, start.position);
    if (ends.isStraight() && ends.length() == course->length) {
      next_ = course->end;
      return false;
    }
    if (ends.isStraight() && bare_[0].isWrittenLike(start)) {
      throw InputError(fmt::format("{} has length {}, but its line says {}", toString(ends),
                                   ends.length(), course->length));
    }
  }
  line_.ships.push_back(shipFrom(start.position, course->heading, course->length));
  line_.hasDirection = true;
  next_ = course->end;
  return true;
}

/// Reads `B2-4`, and refuses any other ship that breaks off after its dash.
bool ShipScanner::readLastColumn(const WrittenCell& start) {
  if (next_ >= tokens_.size() || !tokens_[next_].isMarkOf("-/")) return false;
  const Token* after = next_ + 1 < tokens_.size() ? &tokens_[next_ + 1] : nullptr;
  if (after != nullptr && (after->is(Kind::Word) || after->is(Kind::Garbled))) return false;
  if (after != nullptr && after->is(Kind::Number) && !after->followsBlank &&
      after->number > start.position.columnNumber() && after->number <= kMaxSide) {
    line_.ships.emplace_back(start.position,
                             GridPosition(start.position.rowLetter(), after->number));
    line_.hasEnds = true;
    next_ += 2;
    return true;
  }
  throw InputError(fmt::format("the ship at {} lacks its other end", toString(start.position)));
}

std::optional<Ship> ShipScanner::shipThrough(const std::vector<WrittenCell>& cells) {
  const Ship ship(cells.front().position, cells.back().position);
  if (!ship.isStraight() || ship.length() != std::ssize(cells)) return std::nullopt;
  const bool isReversed = cells.front().position != ship.bow();
  for (int index = 0; index < ship.length(); ++index) {
    const GridPosition cell = ship.cell(isReversed ? ship.length() - 1 - index : index);
    if (cells[static_cast<std::size_t>(index)].position != cell) return std::nullopt;
  }
  return ship;
}

}  // namespace battleship::typed
