#include "battleship/notation/board_finder.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/notation/aligned_rows.h"
#include "kit/text/text.h"

namespace battleship::notation {
namespace {

/// The rows of the largest board, with a rule between each two and labels around them.
constexpr int kMaxDrawingLines = 100;
/// So many titles on each side may be rows with notes.
constexpr std::ptrdiff_t kMaxNotes = kMaxSide + 1;
/// With more symbols than these beside the marks, labels or words have been taken for cells.
constexpr std::size_t kMaxOtherSymbols = 4;

bool isBlankLine(const Entry& entry) {
  return entry.whole.find_first_not_of(" \t,;\"") == std::string::npos;
}

/// Markdown needs a header, so a board with no labels may get an empty one.
bool hasEmptyMarkdownHeader(std::span<const Entry> lines, const BoardLines& kinds) {
  return lines.size() > 2 && lines[0].whole.find_first_not_of("| ") == std::string::npos &&
         lines[1].whole.starts_with('|') && isRule(lines[1].whole) && !kinds.isRule(lines[2].whole);
}

/// Whether the blank is what stands for most of the cells that are not shot.
bool isMostlyBlank(const FoundBoard& board) {
  const auto commonest = std::max_element(
      board.others.begin(), board.others.end(),
      [](const auto& left, const auto& right) { return left.second < right.second; });
  return commonest != board.others.end() && commonest->first.empty();
}

/// The grid reader drops empty cells from the ends. Without labels, they may be the board's own.
void requireNoCellDropped(const Grid& grid, const FoundBoard& board) {
  // Rows that all end in a mark may have lost their last blanks, and the blank after each label
  // may then be a gap, and not the first column.
  const auto mayBeShifted = [](const GridRow& row) {
    return row.symbols.front().empty() && !row.symbols.back().empty();
  };
  const bool mayHaveGap = grid.rows[0].symbols.size() > board.rows[0].symbols.size() &&
                          std::all_of(board.rows.begin(), board.rows.end(), mayBeShifted);
  for (const GridRow& drawn : grid.rows) {
    const auto isWhole = [&](const GridRow& row) {
      return row.line != drawn.line ||
             std::equal(row.symbols.rbegin(), row.symbols.rend(), drawn.symbols.rbegin());
    };
    const bool isClear = !mayHaveGap && std::all_of(board.rows.begin(), board.rows.end(), isWhole);
    if (!grid.isVerbatim || isClear) continue;
    throw Fault(Fault::Kind::Ambiguous,
                "blanks do not show which column a mark is in: label the rows and the columns, or "
                "draw the cells that are not shot as dots",
                drawn.line);
  }
  const auto& top = grid.rows[0].symbols;
  const auto& kept = board.rows[0].symbols;
  const bool isLargerSquare =
      grid.rows.size() == top.size() && top.size() > std::max(kept.size(), board.rows.size());
  if (isLargerSquare && board.floats && std::equal(kept.begin(), kept.end(), top.begin())) {
    throw Fault(Fault::Kind::Ambiguous, "the grid is ambiguous among empty cells: label its rows",
                grid.rows[0].line);
  }
}

/// The rows and columns of each board that the lines may draw.
std::set<std::pair<int, int>> possibleSizes(std::span<const Entry> lines) {
  std::set<int> widths;
  int unruled = 0;
  int filled = 0;
  for (const Entry& entry : lines) {
    const bool isRuled = isRule(entry.whole);
    unruled += isRuled ? 0 : 1;
    if (!isRuled && !isBlankLine(entry) && filled++ < 2) widths.merge(possibleWidths(entry.whole));
  }
  if (filled == 0 && !lines.empty()) widths = possibleWidths(lines[0].whole);
  int letters = 0;
  for (const Entry& entry : lines) letters = std::max(letters, lettersCountedBy(entry.whole));
  std::set<std::pair<int, int>> sizes;
  for (const int count : {static_cast<int>(lines.size()), unruled, filled}) {
    // Up to two lines label the columns.
    for (int height = std::max(2, count - 2); height <= std::min(count, kMaxSide); ++height) {
      for (const int width : widths) {
        sizes.insert(letters > 0 ? std::pair(letters, height) : std::pair(height, width));
      }
    }
  }
  return sizes;
}

bool isRectangle(const Grid& grid) {
  std::set<std::size_t> sizes;
  for (const GridRow& row : grid.rows) sizes.insert(row.symbols.size());
  return sizes.size() == 1;
}

}  // namespace

BoardFinder::BoardFinder(std::vector<Entry> entries, Marks marks, bool hasLettersOnTop)
    : entries_(std::move(entries)),
      marks_(std::move(marks)),
      lines_(entries_, marks_),
      hasLettersOnTop_(hasLettersOnTop) {
  // A title may have been taken for a table's header.
  for (Entry& entry : entries_) entry.fields.clear();
  const auto isTitleLine = [&](const Entry& entry) { return lines_.isTitle(entry.whole); };
  const auto isDrawn = [&](const Entry& entry) {
    return !isBlankLine(entry) && !isTitleLine(entry);
  };
  const auto first = std::find_if(entries_.begin(), entries_.end(), isDrawn);
  const auto last = std::find_if(entries_.rbegin(), entries_.rend(), isDrawn).base();
  const auto begin =
      std::find_if(std::reverse_iterator(first), entries_.rend(), isTitleLine).base();
  auto end = std::find_if(std::max(begin, last), entries_.end(), isTitleLine);
  // A spreadsheet may add any number of empty rows.
  while (end - begin > kMaxDrawingLines && isBlankLine(end[-1])) --end;
  if (end - begin > kMaxDrawingLines) {
    throw Fault(fmt::format("it is too long for a board: over {} lines", kMaxDrawingLines));
  }
  const auto isTooLong = [](const Entry& entry) { return entry.whole.size() > kMaxRowBytes; };
  drawing_.assign(begin, end);
  std::erase_if(drawing_, isTooLong);
  // A row with a note at its side looks like a title.
  std::vector<Entry> nearby(begin - std::min(begin - entries_.begin(), kMaxNotes),
                            end + std::min(entries_.end() - end, kMaxNotes));
  std::erase_if(nearby, isTooLong);
  byFields_ = alignedByFields(nearby);
  byEye_ = alignedByEye(nearby);
}

FoundBoard BoardFinder::read(std::span<const Entry> lines, const Rules& rules,
                             bool hasLettersOnTop) const {
  const std::optional<Grid> grid =
      gridIn(lines, rules,
             {.isTitle = [this](std::string_view line) { return lines_.isTitle(line); },
              .isRule = [this](std::string_view line) { return lines_.isRule(line); },
              .mayBeEmpty = true,
              .hasLettersOnTop = hasLettersOnTop});
  if (!grid) {
    throw Fault(Fault::Kind::Empty,
                fmt::format("no board found: draw {} rows of {} cells, with a symbol such as '.' "
                            "for a cell that is not shot, or label the rows and the columns",
                            rules.rows, rules.columns));
  }
  FoundBoard board{boardOf(*grid, rules), grid->hasLettersOnTop};
  // Numbers on both sides of a square do not say where the letters go.
  if (hasLettersOnTop_ && rules.rows == rules.columns &&
      hasNumberedRows(*grid, board.rows.size())) {
    board.hasLettersOnTop = true;
  }
  for (const GridRow& row : board.rows) {
    for (const std::string& symbol : row.symbols) {
      if (!marks_.meaningOf(symbol)) ++board.others[symbol];
    }
  }
  board.floats = board.others.contains("") && !grid->hasColumnLabels;
  board.isRagged = board.others.contains("") && !isRectangle(*grid);
  requireNoCellDropped(*grid, board);
  for (const Entry& entry : entries_) {
    if (std::count(grid->lines.begin(), grid->lines.end(), entry.line) > 0) continue;
    if (!grid->hasColumnLabels && mayLabelColumns(entry.whole)) {
      throw Fault("the grid's columns must count up from 1, 0 or A, to the board's size",
                  entry.line);
    }
    if (lines_.mayBeRow(entry.whole, board.floats)) {
      throw Fault(Fault::Kind::Ambiguous,
                  kit::quote(kit::trim(entry.whole)) + " has marks, but is no row of the board",
                  entry.line);
    }
    if (!entry.text.empty()) board.beside.push_back(&entry);
  }
  return board;
}

FoundBoard BoardFinder::read(const Rules& rules) const {
  const auto attempt = [&](const std::optional<std::vector<Entry>>& lines, bool hasLettersOnTop) {
    try {
      return lines ? std::optional(read(*lines, rules, hasLettersOnTop)) : std::nullopt;
    } catch (const Fault&) {
      return std::optional<FoundBoard>();
    }
  };
  // A row that lacks a cell would be lined up with a blank in its place.
  if (const auto board = attempt(byFields_, false)) {
    if (isMostlyBlank(*board) || !board->others.contains("")) return *board;
  }
  try {
    if (const auto board = hasLettersOnTop_ ? attempt(drawing_, true) : std::nullopt) return *board;
    return read(drawing_, rules, false);
  } catch (const Fault&) {
    if (const auto board = attempt(byEye_, false); board && isMostlyBlank(*board)) return *board;
    if (!hasEmptyMarkdownHeader(drawing_, lines_)) throw;
    return read(std::span(drawing_).subspan(2), rules, hasLettersOnTop_);
  }
}

std::optional<Fault> BoardFinder::faultOfSize(const Rules& rules) const {
  std::optional<FoundBoard> best;
  const auto rank = [](const FoundBoard& board) {
    return std::pair(-std::ssize(board.others), board.rows.size() * board.rows[0].symbols.size());
  };
  for (const auto& [rows, columns] : possibleSizes(byFields_ ? *byFields_ : drawing_)) {
    try {
      const FoundBoard board = read({.rows = rows, .columns = columns});
      if (!board.isRagged && (!best || rank(board) > rank(*best))) best = board;
    } catch (const Fault&) {
      continue;
    }
  }
  if (!best || best->others.size() > kMaxOtherSymbols) return std::nullopt;
  const auto height = static_cast<int>(best->rows.size());
  const auto width = static_cast<int>(best->rows[0].symbols.size());
  const auto [letters, numbers] =
      best->hasLettersOnTop ? std::pair(width, height) : std::pair(height, width);
  if (letters == rules.rows && numbers == rules.columns) return std::nullopt;
  const Rules drawn{.rows = letters, .columns = numbers};
  const bool mayHaveMargins = best->floats && letters >= rules.rows && numbers >= rules.columns;
  return Fault(fmt::format(
      "the board is {}x{} ({}), but the rules are for {}x{} ({}): {}", letters, numbers,
      boardRange(drawn), rules.rows, rules.columns, boardRange(rules),
      mayHaveMargins ? "if some of its empty cells are margins, label its rows and columns; "
                       "otherwise give its --rules"
                     : "mend the board, or give its --rules"));
}

FoundBoard BoardFinder::find(const Rules& rules) const {
  std::optional<FoundBoard> board;
  try {
    board = read(rules);
  } catch (const Fault& fault) {
    throw faultOfSize(rules).value_or(fault);
  }
  if (board->others.size() > kMaxOtherSymbols) {
    if (const auto fault = faultOfSize(rules)) throw Fault(*fault);
    std::set<std::string> firsts;
    for (const GridRow& row : board->rows) firsts.insert(row.symbols[0]);
    if (firsts.size() > kMaxOtherSymbols && firsts.size() == board->rows.size()) {
      throw Fault("the rows' labels must count up from A, 1 or 0, and each row needs all its cells",
                  board->rows[0].line);
    }
  }
  return *board;
}

}  // namespace battleship::notation
