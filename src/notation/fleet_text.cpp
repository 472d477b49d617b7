#include "battleship/notation/fleet_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "battleship/notation/fault.h"
#include "battleship/notation/grid.h"
#include "battleship/notation/lines.h"
#include "battleship/notation/shapes.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace battleship {
namespace notation {
namespace {

using enum Token::Kind;

/// The ships of a file that lists them, as far as its lines can be read.
struct ShipList {
  std::vector<std::pair<Ship, int>> shipsAndLines;
  /// By the place that their names give them.
  std::multimap<int, Ship> named;
  /// The same by the other set of names, for ships whose lines give their lengths.
  std::multimap<int, Ship> namedOtherwise;
  std::optional<Fault> fault;
  /// A line that was passed over, which is to blame if ships are missing.
  std::optional<Fault> bareNumbers;
  /// By line, the cells that are to blame if the fleet is illegal there.
  std::map<int, std::string> bent;
};

/// The first number of a line such as `09` or `Cruiser 44-45-46`, whose cells lack their letters.
std::optional<std::string> bareCellIn(Tokens tokens) {
  if (has(tokens, words::kTitle) || has(tokens, words::kTotal)) return std::nullopt;
  const auto isNumeral = [](const Token& token) { return token.is(Number) || token.is(Date); };
  const auto first = std::find_if(tokens.begin(), tokens.end(), isNumeral);
  if (first == tokens.end()) return std::nullopt;
  const std::string digits = first->text.substr(0, first->text.find('-'));
  return digits.size() == 2 ? std::optional(digits) : std::nullopt;
}

/// Whether a line could not be a ship, though it may have a cell, as `Plan B2` has.
bool isTitle(Tokens tokens, const Rules& rules, bool isAboveShips) {
  const auto cells = cellsIn(tokens);
  const bool namesShip = has(tokens, words::kShip);
  const bool saysSo = (has(tokens, words::kTitle) || has(tokens, Date)) && !namesShip;
  const bool hasCourse = has(tokens, "h v horizontal vertical across down") && has(tokens, Number);
  if (cells.empty()) {
    if (saysSo || has(tokens, words::kTotal)) return true;
    refuseNumberPair(tokens);
    if (hasCourse && namesShip) throw Fault("the ship has no cell, such as B10");
    return !has(tokens, Garbled);
  }
  if (cells.size() > 1) return saysSo && !has(tokens, Cell) && !hasCourse && has(tokens, "x");
  const bool mayBeShip = rules.contains(cells[0].position) && rules.fleet[1] > 0;
  if (hasCourse || namesShip || (mayBeShip && tokens[cells[0].begin].follows(":"))) return false;
  return saysSo || (isAboveShips && !mayBeShip && tokens[0].is(Word));
}

/// Labels that would be two ships under the other names are no fault under these.
int otherPlaceIn(Tokens tokens, const Rules& rules, ShipNames names) {
  try {
    return placeNamedIn(tokens, rules, other(names));
  } catch (const Fault&) {
    return 0;
  }
}

ShipList listIn(std::span<const Entry> entries, const Rules& rules, ShipNames names,
                bool prefersEnds) {
  ShipList list;
  bool hasDirection = false;
  for (const Entry& entry : entries) {
    try {
      const std::string row = shipInFields(entry);
      const std::vector<Token> tokens = tokenize(entry.text);
      if (row.empty() && isTitle(tokens, rules, list.shipsAndLines.empty())) {
        const auto number = bareCellIn(tokens);
        if (number && !list.bareNumbers) list.bareNumbers.emplace(lacksLetter(*number), entry.line);
        continue;
      }
      const int place = placeNamedIn(tokens, rules, names);
      const ShipLine line = readShips(row.empty() ? entry.text : row, rules,
                                      prefersEnds || !row.empty(), rules.fleet.lengthAt(place));
      // A name from another edition, which has another length, is just a label.
      if (line.ships.size() == 1 && line.ships[0].length() == rules.fleet.lengthAt(place))
        list.named.emplace(place, line.ships[0]);
      const int otherPlace = otherPlaceIn(tokens, rules, names);
      if (line.ships.size() == 1 && line.ships[0].length() == rules.fleet.lengthAt(otherPlace))
        list.namedOtherwise.emplace(otherPlace, line.ships[0]);
      for (const Ship& ship : line.ships) list.shipsAndLines.emplace_back(ship, entry.line);
      if (!line.bent.empty()) list.bent[entry.line] = line.bent;
      hasDirection = hasDirection || (line.hasDirection && row.empty());
    } catch (const Fault& fault) {
      if (!list.fault) list.fault = fault.at(entry.line);
    }
  }
  // Ends are preferred only if that makes every line of the file give ends.
  return prefersEnds && hasDirection ? listIn(entries, rules, names, false) : list;
}

Fleet fleetOf(const ShipList& list, const Rules& rules) {
  if (list.fault) throw Fault(*list.fault);
  if (list.shipsAndLines.empty()) {
    if (list.bareNumbers) throw Fault(*list.bareNumbers);
    throw Fault(Fault::Kind::Empty,
                fmt::format("no ships found: write one a line, as in B2-B4 or B2 h 3, or draw a "
                            "grid of {} rows and {} columns",
                            rules.rows, rules.columns));
  }
  // Such cells could be ships that touch, so the fault in that reading is told too.
  const auto blameBent = [&](const std::string& why, int line) {
    const auto& [bentLine, cells] = *list.bent.begin();
    return Fault(Fault::Kind::Illegal,
                 fmt::format("{}. If those are several ships, then {}", notStraight(cells),
                             Fault(why, line == bentLine ? 0 : line).what()),
                 bentLine);
  };
  Fleet fleet;
  for (const auto& [ship, line] : list.shipsAndLines) {
    const auto why = whyNotPlaceable(rules, fleet, ship);
    if (why && (list.bent.empty() || list.bent.begin()->first > line)) {
      throw Fault(Fault::Kind::Illegal, *why, line);
    }
    if (why) throw blameBent(*why, line);
    fleet.add(ship);
  }
  const auto why = whyIllegal(rules, fleet);
  if (!why) return canonical(fleet);
  if (!list.bent.empty()) throw blameBent(*why, 0);
  const std::string skipped = list.bareNumbers ? std::string("; ") + list.bareNumbers->what() : "";
  throw Fault(Fault::Kind::Illegal, *why + skipped);
}

bool isIn(const Grid& grid, int line) {
  return std::count(grid.lines.begin(), grid.lines.end(), line) > 0;
}

/// What is listed beside a grid must be in it.
Fleet fleetBeside(const Grid& grid, std::vector<Entry> entries, const Rules& rules,
                  ShipNames names) {
  const Fleet fleet = fleetIn(grid, rules);
  std::erase_if(entries, [&](const Entry& entry) { return isIn(grid, entry.line); });
  const ShipList list = listIn(entries, rules, names, true);
  if (list.fault) throw Fault(*list.fault);
  for (const auto& [ship, line] : list.shipsAndLines) {
    if (fleet.contains(ship)) continue;
    throw Fault(Fault::Kind::Ambiguous,
                fmt::format("{} is not in the grid, so the text is ambiguous", toString(ship)),
                line);
  }
  return fleet;
}

/// The canonical fleet, and the list that may name its ships.
std::pair<Fleet, ShipList> readFleet(std::string_view bytes, const Rules& rules, ShipNames names) {
  const std::vector<Entry> entries = entriesOf(bytes);
  std::size_t characters = 0;
  for (const Entry& entry : entries) characters += entry.text.size();
  if (characters > 50'000) {
    throw Fault("it is too long for a fleet: over 50,000 characters, not counting comments");
  }
  const ShipList list = listIn(entries, rules, names, true);
  const auto grid = entries.size() > 1 || rules.rows == 1 ? gridIn(entries, rules) : std::nullopt;
  if (!grid) return {fleetOf(list, rules), list};
  // Lines of ships can be as wide as the board, but the rows of a grid hardly look like ships.
  const auto& ships = list.shipsAndLines;
  const auto listed = std::count_if(ships.begin(), ships.end(), [&](const auto& entry) {
    return isIn(*grid, entry.second) && entry.first.isValid() &&
           (entry.first.length() > 1 || !list.fault);
  });
  return {listed * 2 < std::ssize(grid->rows) ? fleetBeside(*grid, entries, rules, names)
                                              : fleetOf(list, rules),
          list};
}

/// Moves each ship to the place that its name gives it, unless two have that name.
Fleet withNames(Fleet fleet, const ShipList& list) {
  // The lengths show when a file was saved under the other names.
  const auto& named =
      list.namedOtherwise.size() > list.named.size() ? list.namedOtherwise : list.named;
  for (const auto& [place, ship] : named) {
    if (named.count(place) > 1 || !fleet.contains(ship)) continue;
    std::iter_swap(std::find(fleet.begin(), fleet.end(), ship), fleet.begin() + place - 1);
  }
  return fleet;
}

}  // namespace
}  // namespace notation

Fleet parseFleet(std::string_view bytes, const Rules& rules, ShipNames names) {
  const auto [fleet, list] = notation::readWithNames(
      rules, names, [&](ShipNames tried) { return notation::readFleet(bytes, rules, tried); });
  return withNames(fleet, list);
}

Fleet parseFleet(std::string_view bytes, const Rules& rules, Random& random, ShipNames names) {
  const auto [fleet, list] = notation::readWithNames(
      rules, names, [&](ShipNames tried) { return notation::readFleet(bytes, rules, tried); });
  return withNames(shuffleEqualShips(rules, fleet, random), list);
}

std::vector<Ship> parseShips(std::string_view line, bool isTransposed) {
  using namespace notation;
  constexpr Rules kAnyShip{.rows = kMaxSide, .columns = kMaxSide, .fleet = {1}};
  const std::string plain = kit::plainTypography(line);
  const std::string_view text = kit::trim(withoutComment(plain));
  const ShipLine read = readShips(text, kAnyShip, false, 0, isTransposed);
  // A word beside a lone cell is more likely a mistyped direction than a label.
  if (read.ships.empty() ||
      (!read.hasEnds && !read.hasDirection && has(tokenize(text), Token::Kind::Word))) {
    throw Fault(fmt::format("{} is not a ship, such as B2-B4 or B2 h 3", kit::quote(text)));
  }
  return read.ships;
}

Salvo parseCells(std::string_view line) {
  using namespace notation;
  std::vector<Token> tokens = tokenize(kit::plainTypography(line));
  std::erase_if(tokens, [](const Token& token) { return token.is("and"); });
  Salvo cells;
  for (std::size_t index = 0; index < tokens.size() || cells.empty();) {
    const auto cell = cellAt(tokens, index);
    // `B2-B4` may mean the cells between as well.
    if (!cell || tokens[index].follows("-/:") || line.find('?') != std::string_view::npos) {
      throw Fault(fmt::format("{} is not a cell, such as B7", kit::quote(kit::trim(line))));
    }
    if (cells.full()) throw Fault("that is more cells than any salvo has");
    cells.add(cell->position);
    index = cell->end;
  }
  return cells;
}

}  // namespace battleship
