#include <fmt/core.h>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/core/typed/heading.h"
#include "battleship/core/typed/ship_line.h"

namespace battleship::typed {

using Kind = Token::Kind;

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
  if (line.spellsOutShip()) {
    if (hasLength && length[at].number != ship.length()) {
      throw InputError(fmt::format("{} has length {}, but its row says {}", toString(ship),
                                   ship.length(), length[at].number));
    }
    if (heading && ship.length() > 1 &&
        (heading->down != 0) != (ship.direction() == Direction::Down)) {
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
        "the ship at {} has no length, and a name gives none: write one in a Length column",
        start));
  }
  return {line.ships, "", ""};
}

}  // namespace battleship::typed
