#include "battleship/core/fleet_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/core/text_decoding.h"
#include "battleship/core/typed/drawn_fleet.h"
#include "battleship/core/typed/lines.h"
#include "battleship/core/typed/ship_line.h"
#include "battleship/core/typed/ship_list.h"

namespace battleship {
namespace {

using namespace typed;

/// Comments, blanks and empty fields cost next to nothing to read, and so do not count.
void requireModestSize(std::span<const std::string> lines) {
  constexpr std::ptrdiff_t kMaxCharacters = 50'000;
  std::ptrdiff_t characters = 0;
  for (const std::string& line : lines) {
    const std::string_view text = withoutComment(line);
    characters += std::count_if(text.begin(), text.end(), [](char c) {
      return c != ' ' && c != '\t' && c != ',' && c != ';';
    });
  }
  if (characters <= kMaxCharacters) return;
  throw InputError("it is too long for a fleet: over 50,000 characters, not counting comments");
}

struct DrawnFleet {
  std::optional<Fleet> fleet;
  std::vector<std::size_t> lines;
  /// Why there is no fleet, if something like a grid is there.
  std::string problem;
};

DrawnFleet readGrid(std::span<const std::string> lines, const Rules& rules) {
  const FoundDrawings found = findDrawings(lines, rules);
  DrawnFleet drawn{std::nullopt, {}, found.drawings.empty() ? found.problem : ""};
  for (const Drawing& drawing : found.drawings) {
    std::optional<Fleet> fleet;
    try {
      fleet = readDrawnFleet(drawing, rules);
    } catch (const InputError& error) {
      if (drawn.problem.empty()) drawn.problem = error.what();
      if (drawn.lines.empty()) drawn.lines = drawing.lines;
      continue;
    }
    if (drawn.fleet && drawn.fleet != fleet) {
      throw InputError(fmt::format(
          "line {}: the text is ambiguous, since a grid fits it in more than one place: keep one "
          "grid, and label its rows and columns",
          drawing.lines.front() + 1));
    }
    drawn.fleet = fleet;
    drawn.lines = drawing.lines;
  }
  return drawn;
}

}  // namespace

Fleet parseFleet(std::string_view bytes, const Rules& rules) {
  const std::vector<std::string> lines = plainLines(bytes);
  requireModestSize(lines);
  const ShipList list = readShipList(lines, rules);
  const DrawnFleet drawn = readGrid(lines, rules);

  // Rows of a grid can look like cells, as `A 1 1 0` does, but hardly like whole ships.
  std::vector<ListedShip> listed = list.ships;
  std::erase_if(listed, [&](const ListedShip& entry) {
    const bool isInGrid = std::count(drawn.lines.begin(), drawn.lines.end(), entry.line) > 0;
    return !rules.contains(entry.ship) || !entry.ship.isStraight() || entry.ship.length() == 1 ||
           (isInGrid && drawn.fleet);
  });
  if (drawn.fleet) {
    for (const auto& [ship, line] : listed) {
      if (drawn.fleet->contains(ship)) continue;
      throw InputError(atLine(
          line, fmt::format("{} is not in the grid, so the text is ambiguous", toString(ship))));
    }
    return *drawn.fleet;
  }
  if (list.problem.empty()) {
    Fleet fleet;
    for (const ListedShip& entry : list.ships) fleet.add(entry.ship);
    return canonical(fleet);
  }
  const bool isList =
      std::ssize(listed) * 2 >= rules.fleet.ships() - rules.fleet[1] && !listed.empty();
  if (!isList && !drawn.problem.empty()) throw InputError(drawn.problem);
  if (!list.ships.empty() || list.problem.starts_with("line")) throw InputError(list.problem);
  throw InputError(fmt::format(
      "no ships found: write one a line, as in B2-B4 or B2 h 3, or draw a grid of {} and {}",
      counted(rules.rows, "row"), counted(rules.columns, "column")));
}

std::vector<Ship> parseShips(std::string_view line) {
  constexpr Rules kAnyShip{.rows = kMaxSide, .columns = kMaxSide, .fleet = {1, 2, 3, 4, 5}};
  const std::string plain = plainTypography(line);
  const ShipLine read = readShipLine(tokenize(withoutComment(plain)), kAnyShip, Notation::Usual);
  if (!read.problem.empty()) throw InputError(read.problem);
  // A word beside a lone cell is more likely a mistyped direction than a label.

  if (read.ships.empty() || (!read.spellsOutShip() && !read.label.empty())) {
    throw InputError(fmt::format("{} is not a ship, such as B2-B4 or B2 h 3", quote(trim(line))));
  }
  return read.ships;
}

Salvo parseCells(std::string_view line) {
  const std::vector<Token> tokens = tokenize(plainTypography(line));
  const auto unreadable = [&] {
    return InputError(fmt::format("{} is not a cell, such as B7", quote(trim(line))));
  };
  Salvo cells;
  for (std::size_t index = 0; index < tokens.size();) {
    if (tokens[index].isMarkOf(",;\t.!()") || tokens[index].isOneOf("and")) {
      ++index;
      continue;
    }
    auto cell = cellAt(tokens, index, Spelling::LetterFirst);
    if (!cell) cell = cellAt(tokens, index, Spelling::NumberFirst);
    if (!cell) throw unreadable();
    if (cells.full()) throw InputError("that is more cells than any salvo has");
    cells.add(cell->position);
    index = cell->end;
  }
  if (cells.empty()) throw unreadable();
  return cells;
}

}  // namespace battleship
