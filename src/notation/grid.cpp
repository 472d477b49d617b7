#include "battleship/notation/grid.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "battleship/notation/fault.h"
#include "battleship/notation/tokens.h"
#include "kit/text/csv.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace battleship::notation {
namespace {

using Symbols = std::vector<std::string>;

constexpr char kPacked = 'p';
/// Packed, with blanks for water.
constexpr char kVerbatim = 'v';
constexpr std::array kSpacings{'\t', ';', ',', '|', ' ', kPacked, kVerbatim};

Symbols symbolsOf(std::string line, char spacing) {
  // The bars of `A |..X|` are a frame, and `[ ][X]` has bars between its cells.
  if (spacing == '|' && std::erase(line, ']') > 0) {
    line += '[';
    std::replace(line.begin(), line.end(), '[', '|');
  }
  if (const auto bar = line.find('|'); bar != std::string::npos && spacing != '\t') {
    const bool isEdge = line.find_first_not_of(' ') == bar;
    const std::string_view tail = kit::trim(std::string_view(line).substr(line.rfind('|') + 1));
    const bool repeatsLabel = spacing != '|' && tail == kit::trim(line.substr(0, bar));
    const bool isClosed = line.rfind('|') > bar && (tail.empty() || repeatsLabel);
    if (isClosed) line.erase(line.rfind('|'));
    if (isEdge && (isClosed || spacing == '|')) line.erase(0, bar + 1);
    const bool followsLabel = !isEdge && bar < 5 && tokenize(line.substr(0, bar)).size() == 1;
    if (followsLabel && spacing != '|') line.replace(bar, 1, spacing == ' ' ? " " : "");
  }
  Symbols symbols;
  if (spacing == kPacked || spacing == kVerbatim) {
    for (std::string_view rest = line; !rest.empty();) {
      symbols.emplace_back(kit::trim(kit::leadingCharacter(rest)));
      rest.remove_prefix(kit::leadingCharacter(rest).size());
    }
  } else {
    const auto isCode = [](char c) {
      return std::string_view("[](){}'").find(c) != std::string::npos;
    };
    // The comma after a row of a program's list starts no cell.
    if (kit::trim(line).ends_with("],")) line.erase(line.rfind(','));
    if (line.find("[]") == std::string::npos) std::erase_if(line, isCode);
    symbols = kit::splitCsv(line, spacing);
  }
  if (spacing == ' ' || spacing == kPacked) std::erase(symbols, "");
  return symbols;
}

/// Whether the line is a list such as `73 74 75`, whose digits are no cells of a grid.
bool listsNumbers(std::string_view line) {
  const std::vector<Token> tokens = tokenize(line);
  return tokens.size() > 1 &&
         std::all_of(tokens.begin(), tokens.end(),
                     [](const Token& token) {
                       return token.is(Token::Kind::Number) && token.text.size() == 2;
                     }) &&
         std::any_of(tokens.begin(), tokens.end(),
                     [](const Token& token) { return token.number > 11; });
}

/// The lines that are about as wide as the board, without titles and rules; nothing unless half of
/// the board's rows fit it.
std::vector<GridRow> rowsIn(std::span<const Entry* const> lines, char spacing, std::size_t width,
                            std::size_t height, const GridHints& hints) {
  const bool isPadded = spacing == '\t' || spacing == ';' || spacing == ',';
  std::vector<GridRow> rows;
  std::multiset<std::string> drawn;
  std::size_t fitting = 0;
  for (const Entry* entry : lines) {
    const bool isPacked = spacing == kPacked || spacing == kVerbatim;
    if (isPacked && (!entry->fields.empty() || listsNumbers(entry->whole))) continue;
    GridRow row{entry->line, symbolsOf(entry->whole, spacing), false, hints.isRule(entry->whole)};
    if (row.symbols.size() * 2 <= width) continue;
    row.hasWord = hints.isTitle(entry->whole);
    const bool fits = row.symbols.size() >= width && (isPadded || row.symbols.size() <= width + 4);
    if (fits || !row.hasWord) rows.push_back(row);
    if (fits && !row.isRule) drawn.insert(row.symbols.begin(), row.symbols.end());
    if (fits && !row.hasWord) ++fitting;
  }
  // `----------` is a row where `-` is water. In a position, most of that may have been shot.
  const bool needsAll = hints.mayBeEmpty && rows.size() == height;
  std::erase_if(rows, [&](const GridRow& row) {
    return row.isRule && (row.symbols.size() != width ||
                          (!needsAll && drawn.count(row.symbols[0]) * 3 < drawn.size()));
  });
  while (rows.size() > height && rows.front().hasWord) rows.erase(rows.begin());
  while (rows.size() > height && rows.back().hasWord) rows.pop_back();
  const bool lacksSymbols = !hints.mayBeEmpty && drawn.count("") == drawn.size();
  return fitting * 2 < height || lacksSymbols ? std::vector<GridRow>() : rows;
}

bool isEmptyRow(const GridRow& row) {
  return std::count(row.symbols.begin(), row.symbols.end(), "") == std::ssize(row.symbols);
}

/// Takes off the empty rows and columns around a grid of the right size that has no empty cell.
void removeMargins(std::vector<GridRow>& padded, std::size_t width, std::size_t height) {
  std::vector<GridRow> rows = padded;
  std::erase_if(rows, isEmptyRow);
  std::set<std::ptrdiff_t> indents;
  for (GridRow& row : rows) {
    Symbols& symbols = row.symbols;
    while (symbols.back().empty()) symbols.pop_back();
    const auto indent = std::count(symbols.begin(), symbols.end(), "");
    indents.insert(indent);
    symbols.erase(symbols.begin(), symbols.begin() + indent);
    if (symbols.size() != width || std::count(symbols.begin(), symbols.end(), "") > 0) return;
  }
  if (rows.size() == height && indents.size() == 1) padded = rows;
}

/// Takes off the rows' labels, at both ends, if they count up from `first`: `a`, `0` or `1`.
bool removeLabels(std::vector<GridRow>& labelled, char first, std::size_t width) {
  std::vector<GridRow> rows = labelled;
  std::erase_if(rows, isEmptyRow);
  int index = 0;
  for (GridRow& row : rows) {
    Symbols& symbols = row.symbols;
    const std::string label = first == 'a' ? std::string(1, static_cast<char>(first + index++))
                                           : std::to_string(first - '0' + index++);
    std::string found;
    while (found.size() < label.size() && !symbols.empty() &&
           (symbols.size() > width || found.empty())) {
      found += kit::toLower(symbols.front());
      symbols.erase(symbols.begin());
    }
    if (found.size() > 1 && found.find_last_of(":).") == found.size() - 1) found.pop_back();
    if (found != label && found != '0' + label) return false;
    if (symbols.size() > width && (symbols[0] == ":" || symbols[0] == ")"))
      symbols.erase(symbols.begin());
    if (symbols.size() == width + 1 && kit::toLower(symbols.back()) == label) symbols.pop_back();
  }
  if (!rows.empty()) labelled = rows;
  return !rows.empty();
}

}  // namespace

bool hasWord(std::string_view line) {
  std::string letters;
  for (const char c : kit::toLower(line)) {
    if (c < 'a' || c > 'z') letters.clear();
    if (c >= 'a' && c <= 'z' && letters.find(c) == std::string::npos) letters += c;
    if (letters.size() > 2 && !letters.starts_with("tru") && !letters.starts_with("fal"))
      return true;
  }
  return false;
}

bool countsColumns(std::string_view line, int columns, bool inLetters) {
  const int lastLabel = inLetters ? 'a' + columns - 1 : '0' + columns % 10;
  const int otherLastLabel = inLetters ? 'A' + columns - 1 : '0' + (columns + 9) % 10;
  if (line.find(static_cast<char>(lastLabel)) == std::string_view::npos &&
      line.find(static_cast<char>(otherLastLabel)) == std::string_view::npos) {
    return false;
  }
  std::string found = kit::toLower(line);
  std::erase_if(found, [](char c) { return (c < '0' || c > '9') && (c < 'a' || c > 'z'); });
  if (std::ssize(found) < columns) return false;
  std::array<std::string, 4> counts;
  for (int column = 0; column < columns; ++column) {
    counts[0] +=
        inLetters ? std::string(1, static_cast<char>('a' + column)) : std::to_string(column);
    counts[1] += std::to_string(column + 1);
    counts[2] += std::to_string((column + 1) % 10);
    counts[3] += fmt::format("{:02}", column + 1);
  }
  const auto isFound = [&](const std::string& count) { return found.ends_with(count); };
  return columns > 1 && std::any_of(counts.begin(), counts.begin() + (inLetters ? 1 : 4), isFound);
}

bool isRule(std::string_view line) {
  return (kit::trim(line) >= "─" && kit::trim(line) < "▀") ||
         (line.find_first_not_of(" \t+-=|:_") == std::string_view::npos &&
          line.find_first_of("-=_") != std::string_view::npos);
}

std::set<int> possibleWidths(const std::string& line) {
  std::set<int> widths;
  for (const char spacing : kSpacings) {
    const auto size = static_cast<int>(symbolsOf(line, spacing).size());
    for (int width = std::max(2, size - 3); width <= std::min(size, kMaxSide); ++width) {
      widths.insert(width);
    }
  }
  return widths;
}

std::optional<Grid> gridIn(std::span<const Entry> entries, const Rules& rules,
                           const GridHints& hints) {
  Grid grid;
  grid.hasLettersOnTop = hints.hasLettersOnTop;
  std::vector<const Entry*> lines;
  for (const Entry& entry : entries) {
    if (entry.whole.size() > kMaxRowBytes || (entry.text.empty() && hints.isTitle(entry.whole)))
      continue;
    const bool inLetters = countsColumns(entry.whole, rules.rows, true);
    const bool isHeader = inLetters || countsColumns(entry.whole, rules.columns, false);
    if (isHeader && (grid.lines.empty() || inLetters == grid.hasLettersOnTop)) {
      grid.lines.push_back(entry.line);
      grid.hasLettersOnTop = inLetters;
      grid.hasColumnLabels = true;
    } else if (const auto tokens = tokenize(entry.whole);
               !has(tokens, Token::Kind::Cell) || cellsIn(tokens).size() < 2) {
      lines.push_back(&entry);
    }
    if (lines.size() > 2000) return std::nullopt;
  }
  const auto width = static_cast<std::size_t>(grid.hasLettersOnTop ? rules.rows : rules.columns);
  const auto height = static_cast<std::size_t>(rules.cells()) / width;
  for (const char spacing : kSpacings) {
    // A spacing that leaves a row short is kept only to name that fault.
    const auto isShort = [&](const GridRow& row) { return row.symbols.size() < width; };
    const std::vector<GridRow> rows = rowsIn(lines, spacing, width, height, hints);
    const bool isWhole = rows.size() >= height && std::none_of(rows.begin(), rows.end(), isShort);
    if (isWhole || grid.rows.empty()) {
      grid.rows = rows;
      grid.isVerbatim = spacing == kVerbatim;
    }
    if (isWhole) break;
  }
  for (const GridRow& row : grid.rows) grid.lines.push_back(row.line);
  return grid.rows.empty() ? std::nullopt : std::optional(grid);
}

bool hasNumberedRows(const Grid& grid, std::size_t width) {
  std::vector<GridRow> rows = grid.rows;
  return removeLabels(rows, '1', width) || removeLabels(rows, '0', width);
}

std::vector<GridRow> boardOf(const Grid& grid, const Rules& rules) {
  const auto width = static_cast<std::size_t>(grid.hasLettersOnTop ? rules.rows : rules.columns);
  const auto height = static_cast<std::size_t>(rules.cells()) / width;
  std::vector<GridRow> rows = grid.rows;
  const Symbols& top = rows[0].symbols;
  if (rows.size() > height && top.size() > 3 &&
      std::set(top.begin(), top.end()).size() == top.size()) {
    throw Fault("the grid's columns must count up from 1, 0 or A, to the board's size",
                rows[0].line);
  }
  const bool isWide =
      std::max(top.size(), rows.back().symbols.size()) > width || isEmptyRow(rows[0]);
  const bool isLabelled =
      isWide && ((!grid.hasLettersOnTop && removeLabels(rows, 'a', width)) ||
                 removeLabels(rows, '1', width) || removeLabels(rows, '0', width));
  // A spreadsheet adds empty rows and columns. Before a grid with blank cells, they hide where A1
  // is.
  if (!isLabelled) removeMargins(rows, width, height);
  const auto isIndented = [&](const GridRow& row) {
    return row.symbols.size() > width && row.symbols[0].empty();
  };
  if (!isLabelled && (std::all_of(rows.begin(), rows.end(), isIndented) ||
                      (rows.size() > height && isEmptyRow(rows[0])))) {
    throw Fault(Fault::Kind::Ambiguous, "the grid is ambiguous among empty cells: label its rows",
                rows[0].line);
  }
  while (rows.size() > height && isEmptyRow(rows.back())) rows.pop_back();
  for (GridRow& row : rows) {
    while (row.symbols.size() > width && row.symbols.back().empty()) row.symbols.pop_back();
    if (row.symbols.size() == width) continue;
    throw Fault(
        fmt::format("this row of the grid has {} cells, but the board has {}{}", row.symbols.size(),
                    width, isWide && !isLabelled ? "; labels must count up from A, 1 or 0" : ""),
        row.line);
  }
  if (rows.size() == height) return rows;
  throw Fault(fmt::format("the grid has {} rows, but the board has {}", rows.size(), height),
              rows[std::min(height, rows.size() - 1)].line);
}

}  // namespace battleship::notation
