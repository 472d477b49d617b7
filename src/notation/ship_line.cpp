#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "battleship/core/wording.h"
#include "battleship/notation/fault.h"
#include "battleship/notation/lines.h"
#include "battleship/notation/shapes.h"
#include "kit/text/text.h"

namespace battleship::notation {
namespace {

using enum Token::Kind;

/// The rows down and columns right from one cell of a ship to the next.
using Step = std::pair<int, int>;

std::optional<Step> stepOf(Token token, bool isTransposed = false) {
  if (token.is(Cell)) token.kind = Letter;
  const auto seen = [&](int down, int right) {
    return isTransposed ? Step{right, down} : Step{down, right};
  };
  if (token.is(words::kRight)) return seen(0, 1);
  if (token.is(words::kDown)) return seen(1, 0);
  if (token.is(words::kLeft)) return seen(0, -1);
  return token.is(words::kUp) ? std::optional(seen(-1, 0)) : std::nullopt;
}

/// Whether a dash, an arrow or the like stands before the token.
bool isJoined(Tokens tokens, std::size_t index) {
  if (index == 0 || index >= tokens.size()) return false;
  const std::string& gap = tokens[index].gap;
  return tokens[index].follows("-/:>~_") || gap.find("..") != std::string::npos ||
         kit::trim(gap) > "~" || tokens[index - 1].is(words::kTo);
}

/// `2.`, `#2` and `Destroyer 2`.
bool isNumbering(Tokens tokens, std::size_t index) {
  if (tokens[index].follows("#")) return true;
  if (index == 0) return tokens.size() > 1 && tokens[1].follows(".):") && tokens[0].gap != "(";
  const Token& before = tokens[index - 1];
  return before.is(Word) && tokens[index].gap.size() < 2 && !tokens[index].follows("\t,;|(:") &&
         !stepOf(before) && !before.is(words::kLength) && !before.is(words::kFiller);
}

/// Whether what looks like a cell, such as `h 3` or `3d`, is the direction and length of `start`.
bool isCourse(Tokens tokens, const WrittenCell& cell, const WrittenCell& start, bool prefersEnds) {
  const Token& first = tokens[cell.begin];
  const Token& other = tokens[start.begin];
  if (!stepOf(first)) return false;
  if (first.is(Cell) &&
      (first.text[0] > '9' || isJoined(tokens, cell.begin) || isJoined(tokens, cell.end)))
    return false;
  const auto styleOf = [](const Token& token) {
    return std::tuple(token.kind, token.text[0] / 32, token.text.back() / 32);
  };
  if (styleOf(first) != styleOf(other) || !Ship(start.position, cell.position).isStraight())
    return true;
  const bool isDashed = isJoined(tokens, cell.begin) && !isJoined(tokens, cell.end - 1);
  return (first.letters == "h" || first.letters == "v") && !prefersEnds && !isDashed;
}

/// A direction and a length, as far as they are given.
struct Course {
  std::optional<Step> step;
  std::optional<int> length;
};

template <typename Value>
void setOnce(std::optional<Value>& slot, std::optional<Value> value) {
  if (slot && value && slot != value) throw Fault("the ship has two directions or two lengths");
  if (value) slot = value;
}

/// Whether the cells hang together around a corner, or are the three ends of an L.
bool isBent(const std::vector<GridPosition>& cells) {
  Area area;
  for (const GridPosition cell : cells) {
    if (!cell.isValid()) return false;
    area.insert(cell);
  }
  if (cells.size() > kMaxShipLength || isInLine(area)) return false;
  return groupsIn(area).size() == 1 ||
         (cells.size() == 3 && Ship(cells[0], cells[1]).isStraight() &&
          Ship(cells[1], cells[2]).isStraight());
}

/// Cuts cells into ships: all the cells of one, else pairs of ends, else ships of one cell.
void addShips(const std::vector<GridPosition>& cells, bool areEnds, ShipLine& line) {
  const std::set<GridPosition> each(cells.begin(), cells.end());
  const Ship span(*each.begin(), *each.rbegin());
  const bool isRun =
      span.isStraight() && span.length() <= kMaxShipLength + 1 && each.size() == cells.size() &&
      std::all_of(each.begin(), each.end(), [&](GridPosition cell) { return span.contains(cell); });
  const bool isWhole = isRun && span.length() == std::ssize(cells);
  if (isBent(cells)) line.bent = spaced(cells);
  if (!isWhole && areEnds && cells.size() > 2 && (isRun || cells.size() % 2 == 1)) {
    if (isBent(cells)) throw Fault(Fault::Kind::Illegal, notStraight(line.bent));
    throw Fault(fmt::format("the cells from {} to {} are not one straight, unbroken ship",
                            toString(cells.front()), toString(cells.back())));
  }
  const std::size_t size = isWhole ? cells.size() : (areEnds ? 2 : 1);
  line.hasEnds = line.hasEnds || size > 1;
  for (std::size_t index = 0; index < cells.size(); index += size) {
    line.ships.push_back(isWhole ? span : Ship(cells[index], cells[index + size - 1]));
  }
}

Ship shipFrom(GridPosition start, const Course& course) {
  const std::string name = toString(start);
  if (!course.step && course.length.value_or(1) == 1) return {start, start};
  if (!course.step)
    throw Fault("the ship at " + name + " needs its other end, or a direction: h or v");
  if (course.length.value_or(0) == 0) {
    throw Fault(fmt::format(
        "the ship at {0} has no length, nor a name that gives one: write it as in '{0} h 3'",
        name));
  }
  const int steps = std::min(*course.length - 1, kMaxSide);
  const GridPosition end = start.moved(course.step->first * steps, course.step->second * steps);
  if (start.isValid() && end.isValid()) return {start, end};
  throw Fault(Fault::Kind::Illegal,
              fmt::format("the ship of length {} at {} runs off the board", *course.length, name));
}

/// Some cells, with what the line says before and after them about the last ship among them.
struct Group {
  std::vector<WrittenCell> cells;
  std::optional<int> lengthInLabel;
  Course after;

  void addTo(ShipLine& line, Tokens tokens, const Rules& rules) const {
    const auto joins = [&](std::size_t next) {
      return next > 0 && next < cells.size() && isJoined(tokens, cells[next].begin);
    };
    std::vector<GridPosition> run;
    bool isLoneCell = false;
    for (std::size_t index = 0; index < cells.size(); ++index) {
      // A run is a chain of joined cells, or cells that all stand free.
      run.push_back(cells[index].position);
      if (joins(index + 1) || (index + 1 < cells.size() && !joins(index) && !joins(index + 2)))
        continue;
      isLoneCell = run.size() == 1;
      addShips(std::exchange(run, {}), joins(index) || cells.size() == 2 || rules.fleet[1] == 0,
               line);
    }
    if (cells.empty() || !line.ships.back().isStraight()) return;
    Ship& ship = line.ships.back();
    if (isLoneCell) {
      // What stands before it is a label, unless the ship needs it: `Cruiser (3) B2 down`.
      const auto length = after.length || !after.step ? after.length : lengthInLabel;
      ship = shipFrom(ship.bow(), {after.step, length});
      line.hasDirection = line.hasDirection || after.step;
    } else if (after.length.value_or(ship.length()) != ship.length()) {
      throw Fault(fmt::format("{} has length {}, but its row says {}", toString(ship),
                              ship.length(), *after.length));
    } else if (after.step && ship.length() > 1 &&
               (after.step->first != 0) != (ship.direction() == Direction::Down)) {
      throw Fault(toString(ship) + " does not lie in the direction that its row says");
    }
  }
};

/// A label may look like a cell, if a whole ship follows: `D1: B2-B4`, `U96 B2-B4`.
Tokens withoutLabel(Tokens tokens, const Rules& rules) {
  for (std::size_t size = 1; size < tokens.size(); ++size) {
    const Token& last = tokens[size - 1];
    const bool isName =
        (last.is(Garbled) || (last.is(Cell) && !rules.contains(GridPosition(last.text)))) &&
        tokens[size].gap == " " && isJoined(tokens, size + 1);
    if (!isName && tokens[size].gap.find(": ") == std::string::npos) continue;
    const Tokens rest = tokens.subspan(size);
    const auto cells = cellsIn(rest);
    const bool isShip =
        cells.size() > 1 || (cells.size() == 1 && has(rest.subspan(cells[0].end), Number));
    if (isShip && cellsIn(tokens.first(size)).size() < 2) return rest;
  }
  return tokens;
}

}  // namespace

ShipLine readShips(std::string_view text, const Rules& rules, bool prefersEnds, int namedLength,
                   bool isTransposed) {
  // A remark in brackets may name a cell: `B2-B4 (was C2)`.
  if (const auto open = text.rfind('('); open != std::string_view::npos && text.ends_with(')')) {
    const std::vector<Token> remark = tokenize(text.substr(open));
    const bool isRemark = has(remark, Word) && cellsIn(remark).size() < 2 &&
                          (has(remark, Cell) || has(remark, words::kNo));
    if (isRemark && !cellsIn(tokenize(text.substr(0, open))).empty()) text = text.substr(0, open);
  }
  const std::vector<Token> all = tokenize(text);
  const Tokens tokens = withoutLabel(all, rules);
  ShipLine line;
  Group group;
  if (namedLength != 0) group.lengthInLabel = namedLength;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    const bool isInLabel = group.cells.empty();
    const bool isOpen = !isInLabel && !group.after.step && !group.after.length;
    if (const auto cell = cellAt(tokens, index)) {
      const bool mayBeCourse = isOpen && (group.cells.size() == 1 || cell->end == tokens.size());
      if (mayBeCourse &&
          isCourse(tokens, *cell, group.cells.back(), prefersEnds || group.cells.size() > 1)) {
        group.after = {stepOf(token, isTransposed), cell->position.columnNumber()};
      } else {
        if (!isOpen && !isInLabel) std::exchange(group, {}).addTo(line, tokens, rules);
        group.cells.push_back(*cell);
      }
      index = cell->end - 1;
    } else if (token.is(Garbled) ||
               (!isInLabel && (token.is(words::kNo) || token.is(words::kYes)))) {
      throw Fault(kit::quote(token.text) + " is not a cell, such as B10, a direction or a length");
    } else if (token.is(Number) && !isNumbering(tokens, index)) {
      if (isInLabel) group.lengthInLabel = token.number;
      if (!isInLabel) setOnce(group.after.length, {token.number});
    } else if (!isInLabel && (token.is(Word) || token.is("h v") ||
                              (group.cells.size() == 1 && !group.after.step))) {
      setOnce(group.after.step, stepOf(token, isTransposed));
    }
  }
  group.addTo(line, tokens, rules);
  if (text.ends_with('-') && !line.ships.empty() && !line.hasEnds && !line.hasDirection) {
    throw Fault("the ship at " + toString(line.ships.back().bow()) + " lacks its other end");
  }
  return line;
}

std::string shipInFields(const Entry& entry) {
  std::string line = cellsOf(entry);
  for (const Field& field : entry.fields) {
    const std::vector<Token> tokens = tokenize(field.value);
    if (line.empty() || field.value.empty()) continue;
    const auto require = [&](bool holds, std::string_view what) {
      if (holds) return;
      throw Fault(fmt::format("{} in the column {} is {}", kit::quote(field.value),
                              kit::quote(field.name), what));
    };
    if (field.role == Role::Length) {
      require(!tokens.empty() && tokens[0].is(Number) && field.value[0] != '-', "not a length");
      line += " length " + field.value;
    } else if (field.role == Role::Direction) {
      const auto step = tokens.empty() || tokens[0].is(Cell) ? std::nullopt : stepOf(tokens[0]);
      require((step || field.value == "→") && !has(tokens, words::kNo), "not a direction: h or v");
      const auto [down, right] = step.value_or(Step{0, 1});
      line += down != 0 ? (down > 0 ? " down" : " up") : (right > 0 ? " right" : " left");
    } else if (field.role == Role::IsAcross || field.role == Role::IsDown) {
      require(flagOf(field.value).has_value(), "neither yes nor no");
      line += flagOf(field.value) == (field.role == Role::IsDown) ? " down" : " right";
    } else if (field.role == Role::Start) {
      require(!has(tokens, Garbled), "not a cell, such as B10");
    } else if (field.role < Role::Start && has(tokens, Cell)) {
      // A name or a note may mention one cell.
      const bool isMention = field.role != Role::Unknown || tokens.size() > 1;
      require(cellsIn(tokens).size() == 1 && isMention,
              "like a ship: call that column Start or End");
    }
  }
  return line;
}

}  // namespace battleship::notation
