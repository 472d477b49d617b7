#include "battleship/core/typed/ship_list.h"

#include <fmt/core.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/core/typed/lines.h"
#include "battleship/core/typed/ship_line.h"

namespace battleship::typed {
namespace {

/// Reading stops after this many lines with something like a cell: far more than any fleet has.
constexpr std::size_t kMaxEntries = 500;

struct Entry {
  ShipLine content;
  std::size_t line = 0;
  bool hasTitleWord = false;
  bool namesShip = false;
  /// It may be a title such as `Plan B2`, so it counts only if the fleet needs it.
  bool isDoubtful = false;
};

bool namesShip(const Token& token) {
  return token.isOneOf(
      "ship boat carrier cruiser destroyer submarine sub frigate corvette patrol minesweeper "
      "schiff boot kreuzer zerstörer");
}

std::vector<Entry> readEntries(std::span<const std::string> lines, const Rules& rules,
                               Notation notation) {
  std::vector<Entry> entries;
  std::optional<TableHeader> header;
  for (std::size_t index = 0; index < lines.size() && entries.size() < kMaxEntries; ++index) {
    if (trim(lines[index]).empty()) continue;
    Entry entry{.content = {}, .line = index};
    try {
      if (const auto row = header ? header->read(lines[index]) : std::nullopt) {
        entry.content = readShipRow(*row, rules);
        entry.content.mayBeOnBoard = true;
      } else {
        const auto tokens = tokenize(withoutComment(lines[index]));
        entry.content = readShipLine(tokens, rules, notation);
        entry.hasTitleWord = hasTitleWord(tokens);
        entry.namesShip = std::any_of(tokens.begin(), tokens.end(), namesShip);
      }
      if (!entry.content.spellsOutShip()) {
        if (auto found = TableHeader::parse(lines[index])) {
          header = std::move(found);
          continue;
        }
      }
    } catch (const InputError& error) {
      entry.content.problem = error.what();
      entry.content.mayBeOnBoard = true;
    }
    if (!entry.content.isBlank()) entries.push_back(entry);
  }
  return entries;
}

bool isPlausible(const Ship& ship, const Rules& rules) {
  return rules.contains(ship) && ship.isStraight() && rules.fleet[ship.length()] > 0;
}

bool mayBeTitle(const Entry& entry, const std::vector<Entry>& entries, const Rules& rules) {
  const ShipLine& content = entry.content;
  const auto plausible = std::count_if(content.ships.begin(), content.ships.end(),
                                       [&](const Ship& ship) { return isPlausible(ship, rules); });
  if (plausible > 1) return false;
  if (content.label.empty()) {
    const bool mayBeShip =
        content.spellsOutShip() || (content.problem.empty() && rules.fleet[1] > 0);
    return !content.mayBeOnBoard && !mayBeShip && &entry == &entries.front();
  }
  if (entry.hasTitleWord) return true;
  const bool sharesLabel = std::any_of(entries.begin(), entries.end(), [&](const Entry& other) {
    return &other != &entry && other.content.label == content.label;
  });

  return !entry.namesShip && !sharesLabel && !(content.spellsOutShip() && plausible == 1);
}

/// Titles and footers stand before and after the ships. Between them, only a heading such as
/// `2x Cruiser` is let through, whose one cell is off the board.
void markDoubtful(std::vector<Entry>& entries, const Rules& rules) {
  const auto mayBe = [&](const Entry& entry) { return mayBeTitle(entry, entries, rules); };
  for (Entry& entry : entries) {
    if (!mayBe(entry)) break;
    entry.isDoubtful = true;
  }
  for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
    if (!mayBe(*entry)) break;
    entry->isDoubtful = true;
  }
  for (Entry& entry : entries) {
    const ShipLine& content = entry.content;
    if (!content.label.empty() && !content.spellsOutShip() && content.ships.size() == 1 &&
        content.ships[0].bow().rowLetter() == 'X' && !rules.contains(content.ships[0])) {
      entry.isDoubtful = true;
    }
  }
}

ShipList judge(const std::vector<Entry>& entries, const Rules& rules) {
  ShipList list;
  Fleet fleet;
  for (const Entry& entry : entries) {
    if (entry.isDoubtful) continue;
    std::string problem = entry.content.problem;
    for (const Ship& ship : entry.content.ships) {
      list.ships.push_back({ship, entry.line});
      if (!problem.empty() || !list.problem.empty()) continue;
      problem = whyNotPlaceable(rules, fleet, ship).value_or("");
      if (problem.empty()) fleet.add(ship);
    }
    if (list.problem.empty() && !problem.empty()) list.problem = atLine(entry.line, problem);
  }
  if (list.problem.empty()) list.problem = whyIllegal(rules, fleet).value_or("");
  return list;
}

ShipList assemble(std::vector<Entry> entries, const Rules& rules) {
  markDoubtful(entries, rules);
  if (ShipList list = judge(entries, rules); list.problem.empty()) return list;

  // A doubtful line is a ship after all if it spells one out, or is labelled as the others are.
  const auto isSure = [](const Entry& entry) { return !entry.isDoubtful; };
  const bool areLabelled = std::none_of(entries.begin(), entries.end(), isSure) ||
                           std::any_of(entries.begin(), entries.end(), [&](const Entry& entry) {
                             return isSure(entry) && !entry.content.label.empty();
                           });
  for (Entry& entry : entries) {
    const auto& ships = entry.content.ships;
    const bool isSpeltOut = entry.content.spellsOutShip() && isPlausible(ships.front(), rules);
    if (isSpeltOut || (areLabelled && !entry.hasTitleWord)) entry.isDoubtful = false;
  }
  ShipList list = judge(entries, rules);
  const auto skipped = std::find_if_not(entries.begin(), entries.end(), isSure);
  if (!list.problem.empty() && !list.problem.starts_with("line") && skipped != entries.end()) {
    list.problem += fmt::format(" (line {} was taken for a title)", skipped->line + 1);
  }
  return list;
}

}  // namespace

ShipList readShipList(std::span<const std::string> lines, const Rules& rules) {
  const auto any = [](const std::vector<Entry>& entries, bool ShipLine::*trait) {
    return std::any_of(entries.begin(), entries.end(),
                       [&](const Entry& entry) { return entry.content.*trait; });
  };
  const std::vector<Entry> entries = readEntries(lines, rules, Notation::Usual);
  ShipList usual = assemble(entries, rules);
  if (!any(entries, &ShipLine::hasEnds)) return usual;

  // The other notations count only where they make every line of the file the same kind.
  if (any(entries, &ShipLine::hasDirection)) {
    const auto ends = readEntries(lines, rules, Notation::Ends);
    if (!any(ends, &ShipLine::hasDirection)) return assemble(ends, rules);
  } else if (!usual.problem.empty()) {
    const auto courses = readEntries(lines, rules, Notation::Directions);
    ShipList list = assemble(courses, rules);
    if (list.problem.empty() && !any(courses, &ShipLine::hasEnds)) return list;
  }
  return usual;
}

}  // namespace battleship::typed
