#include "battleship/core/typed/ship_line.h"

#include <fmt/core.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/core/typed/heading.h"

namespace battleship::typed {
namespace {

using Kind = Token::Kind;

bool isLong(const Ship& ship) { return ship.bow() != ship.stern(); }

/// The ship whose every cell `cells` lists in order, as in `B2 B3 B4`.
std::optional<Ship> shipThrough(const std::vector<WrittenCell>& cells) {
  const Ship ship(cells.front().position, cells.back().position);
  if (!ship.isStraight() || ship.length() != std::ssize(cells)) return std::nullopt;
  const bool isReversed = cells.front().position != ship.bow();
  for (int index = 0; index < ship.length(); ++index) {
    const GridPosition cell = ship.cell(isReversed ? ship.length() - 1 - index : index);
    if (cells[static_cast<std::size_t>(index)].position != cell) return std::nullopt;
  }
  return ship;
}

/// Reads a line from left to right. Cells that are not part of a ship are kept until the end, when
/// the whole line shows what they are.
class LineReader {
 public:
  LineReader(Tokens tokens, const Rules& rules, Notation notation, Spelling spelling)
      : tokens_(tokens), rules_(rules), notation_(notation), spelling_(spelling) {}

  ShipLine read() {
    try {
      while (next_ < tokens_.size()) step();
      settleBareCells();
    } catch (const InputError& error) {
      line_.ships.clear();
      line_.problem = error.what();
    }
    return line_;
  }

 private:
  [[nodiscard]] std::optional<WrittenCell> cell(std::size_t index) const {
    return cellAt(tokens_, index, spelling_);
  }

  /// The index after what joins two ends, as `-`, `..` or `to` do; `index` if nothing does.
  [[nodiscard]] std::size_t skipJoint(std::size_t index) const {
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

  void step() {
    const auto start = cell(next_);
    if (!start) {
      const Token& token = tokens_[next_++];
      if (token.is(Kind::Word) && !headingOf(token)) line_.label += token.text + ' ';
      loose_.push_back(next_ - 1);
      return;
    }
    next_ = start->end;
    if (readOtherEnd(*start) || readCourse(*start) || readLastColumn(*start)) return;
    bare_.push_back(*start);
  }

  bool readOtherEnd(const WrittenCell& start) {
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

  bool readCourse(const WrittenCell& start) {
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
    line_.ships.push_back(shipFrom(start.position, course->heading, course->length));
    line_.hasDirection = true;
    next_ = course->end;
    return true;
  }

  /// Reads `B2-4`, and refuses any other ship that breaks off after its dash.
  bool readLastColumn(const WrittenCell& start) {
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

  void settleBareCells() {
    const bool isWhole = bare_.empty() && !line_.ships.empty();
    const bool isPair = bare_.size() == 2 && line_.ships.empty();
    for (const std::size_t index : loose_) {
      if (tokens_[index].is(Kind::Garbled) && !isPair && (!isWhole || isJoined(index))) {
        throw InputError(fmt::format("{} is not a cell, such as B10", quote(asTyped(index))));
      }
    }
    if (!line_.ships.empty()) return settleBesideShips();
    if (bare_.size() == 1) return settleOnlyCell();
    if (bare_.empty()) return;

    const auto whole = shipThrough(bare_);
    if (isPair || (whole && rules_.fleet[whole->length()] > 0)) {
      line_.ships.emplace_back(bare_.front().position, bare_.back().position);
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

  void settleBesideShips() {
    const bool mayBeLabels = line_.ships.size() == 1 && isLong(line_.ships.front());
    for (const WrittenCell& bare : bare_) {
      const bool cannotBeShip = rules_.fleet[1] == 0 || !isOnBoard(bare) || !bare.isInOnePiece;
      if (mayBeLabels && cannotBeShip && (!line_.label.empty() || bare.end == 1)) continue;
      line_.ships.emplace_back(bare.position, bare.position);
    }
  }

  /// One cell, with any direction and length elsewhere on the line: `Carrier (5): F6 down`.
  void settleOnlyCell() {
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
      throw InputError(fmt::format(
          "the ship at {} has no length, and a name gives none: write it as in '{} h 3'", name,
          name));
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
  [[nodiscard]] bool isNumbering(std::size_t index) const {
    if (index == 0) return tokens_[1].isMarkOf(".):");
    const Token& before = tokens_[index - 1];
    return before.isMarkOf("#") || (before.is(Kind::Word) && !headingOf(before) &&
                                    skipFiller(tokens_, index - 1) == index - 1);
  }
  [[nodiscard]] bool isJoined(std::size_t index) const {
    return index + 2 < tokens_.size() && tokens_[index + 1].isMarkOf("-/") &&
           tokens_[index + 2].is(Kind::Garbled);
  }
  [[nodiscard]] bool isOnBoard(const WrittenCell& cell) const {
    return rules_.contains(cell.position);
  }
  [[nodiscard]] std::string asTyped(std::size_t index) const {
    std::string text = tokens_[index].text;
    for (char& c : text) {
      if (tokens_[index].isUpperCase && c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
    }
    return text;
  }

  Tokens tokens_;
  const Rules& rules_;
  Notation notation_;
  Spelling spelling_;
  std::size_t next_ = 0;
  ShipLine line_;
  std::vector<WrittenCell> bare_;
  /// The indexes of the tokens that are part of no cell and no ship.
  std::vector<std::size_t> loose_;
};

bool hasLongShip(const ShipLine& line) {
  return std::any_of(line.ships.begin(), line.ships.end(), isLong);
}

ShipLine readEitherSpelling(Tokens tokens, const Rules& rules, Notation notation) {
  ShipLine usual = LineReader(tokens, rules, notation, Spelling::LetterFirst).read();
  if (hasLongShip(usual)) return usual;
  ShipLine other = LineReader(tokens, rules, notation, Spelling::NumberFirst).read();
  const bool isBlank = usual.ships.empty() && usual.problem.empty();
  return isBlank || (hasLongShip(other) && other.ships.front().isStraight()) ? other : usual;
}

}  // namespace

ShipLine readShipLine(Tokens tokens, const Rules& rules, Notation notation) {
  // A label may look like a cell itself: `D1: B2-B4`, `Plan B2: A1-A5 C1-C4`.
  for (std::size_t colon = 0; colon + 1 < tokens.size(); ++colon) {
    if (!tokens[colon].isMarkOf(":") || !tokens[colon + 1].followsBlank) continue;
    ShipLine label = readEitherSpelling(tokens.first(colon), rules, notation);
    if (label.hasEnds || label.hasDirection || (label.ships.empty() && label.problem.empty()))
      break;
    ShipLine rest = readEitherSpelling(tokens.subspan(colon + 1), rules, notation);
    if (!hasLongShip(rest)) break;
    rest.label.insert(0, label.label);
    return rest;
  }
  return readEitherSpelling(tokens, rules, notation);
}

ShipLine readShipRow(const TableRow& row, const Rules& rules) {
  const auto direction = tokenize(row.direction);
  const auto length = tokenize(row.length);
  auto heading = direction.empty() ? std::nullopt : headingOf(direction.front());
  if (row.direction == "→") heading = Heading{0, 1};
  const std::size_t at = length.empty() || length[0].isMarkOf("-") ? 0 : skipFiller(length, 0);
  const bool hasLength = at < length.size() && length[at].is(Kind::Number);

  const std::string ends = row.end.empty() ? row.start : row.start + " to " + row.end;
  ShipLine line = readShipLine(tokenize(ends), rules, Notation::Ends);
  if (line.ships.size() != 1 || !line.ships.front().isStraight()) return line;
  Ship& ship = line.ships.front();
  const std::string start = toString(ship.bow());
  if (!row.length.empty() && !hasLength) {
    throw InputError(fmt::format("{} is not a length", quote(row.length)));
  }
  if (line.hasEnds || line.hasDirection) {
    if (hasLength && length[at].number != ship.length()) {
      throw InputError(fmt::format("{} has length {}, but its row says {}", toString(ship),
                                   ship.length(), length[at].number));
    }
    if (heading && isLong(ship) && (heading->down != 0) != (ship.direction() == Direction::Down)) {
      throw InputError(
          fmt::format("{} does not lie in the direction {}", toString(ship), quote(row.direction)));
    }
  } else if (!row.end.empty()) {
    throw InputError(fmt::format("{} is not a cell, such as B10", quote(row.end)));
  } else if (hasLength && length[at].number != 1) {
    if (!heading) {
      throw InputError(fmt::format("the ship at {} needs a direction, h or v, not {}", start,
                                   quote(row.direction)));
    }
    ship = shipFrom(ship.bow(), *heading, length[at].number);
  } else if (!hasLength && heading) {
    throw InputError(fmt::format(
        "the ship at {} has no length, and a name gives none: add a Length column", start));
  }
  return {line.ships, "", ""};
}

}  // namespace battleship::typed
