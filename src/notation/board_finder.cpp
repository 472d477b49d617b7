#include "battleship/notation/board_finder.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/notation/aligned_rows.h"
#include "battleship/notation/lines.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace battleship::notation {
namespace {

/// The rows of the largest board, with a rule between each two and labels around them.
constexpr int kMaxDrawingLines = 100;
/// With more symbols than these beside the marks, labels or words have been taken for cells.
constexpr std::size_t kMaxOtherSymbols = 4;

/// The runs of letters, in any script.
std::vector<std::string> wordsOf(std::string_view line) {
  std::vector<std::string> words(1);
  while (!line.empty()) {
    const std::string_view character = kit::leadingCharacter(line);
    line.remove_prefix(character.size());
    if (kit::isLetter(character)) {
      words.back() += character;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

bool isBlankLine(const Entry& entry) {
  return entry.whole.find_first_not_of(" \t,;\"") == std::string::npos;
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
  for (const GridRow& drawn : grid.rows) {
    const auto isWhole = [&](const GridRow& row) {
      return row.line != drawn.line ||
             std::equal(row.symbols.rbegin(), row.symbols.rend(), drawn.symbols.rbegin());
    };
    if (!grid.isVerbatim || std::all_of(board.rows.begin(), board.rows.end(), isWhole)) continue;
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
  std::set<std::pair<int, int>> sizes;
  for (const int count : {static_cast<int>(lines.size()), unruled, filled}) {
    // Up to two lines label the columns.
    for (int height = std::max(2, count - 2); height <= std::min(count, kMaxSide); ++height) {
      for (const int width : widths) sizes.insert({{height, width}, {width, height}});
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
    : entries_(std::move(entries)), marks_(std::move(marks)), hasLettersOnTop_(hasLettersOnTop) {
  std::map<std::string, int> uses;
  for (Entry& entry : entries_) {
    // A title may have been taken for a table's header.
    entry.fields.clear();
    if (entry.text.empty()) continue;
    for (const std::string& word : wordsOf(entry.whole)) {
      if (++uses[word] > 4) symbolWords_.insert(word);
    }
  }
  const auto isTitleLine = [&](const Entry& entry) { return isTitle(entry.whole); };
  const auto isDrawn = [&](const Entry& entry) {
    return !isBlankLine(entry) && !isTitleLine(entry);
  };
  const auto first = std::find_if(entries_.begin(), entries_.end(), isDrawn);
  const auto last = std::find_if(entries_.rbegin(), entries_.rend(), isDrawn).base();
  const auto begin =
      std::find_if(std::reverse_iterator(first), entries_.rend(), isTitleLine).base();
  drawing_.assign(begin, std::find_if(std::max(begin, last), entries_.end(), isTitleLine));
  // A spreadsheet may add any number of empty rows.
  while (std::ssize(drawing_) > kMaxDrawingLines && isBlankLine(drawing_.back()))
    drawing_.pop_back();
  if (std::ssize(drawing_) > kMaxDrawingLines) {
    throw Fault(fmt::format("it is too long for a board: over {} lines", kMaxDrawingLines));
  }
  std::erase_if(drawing_, [](const Entry& entry) { return entry.whole.size() > kMaxRowBytes; });
  byFields_ = alignedByFields(drawing_);
  byEye_ = alignedByEye(drawing_);
}

bool BoardFinder::isTitle(std::string_view line) const {
  line = kit::trim(line);
  if (line.size() > kMaxRowBytes) return true;
  const std::vector<Token> tokens = tokenize(line);
  if (!tokens.empty() && tokens[0].is(Token::Kind::Date) && tokens[0].text.size() > 4 &&
      line.starts_with(tokens[0].text)) {
    return true;
  }
  // The label of a packed row, as in `BooMoo`, makes no word with its cells.
  if (line.size() > 6 && line.find_first_of(" \t,;") == std::string_view::npos) {
    line.remove_prefix(kit::leadingCharacter(line).size());
  }
  for (const std::string& word : wordsOf(line)) {
    if (symbolWords_.contains(word) || marks_.inCaseOf({word}).meaningOf(word)) continue;
    if (word.size() > 2 && hasAnswer(tokenize(word))) return true;
    std::set<std::string> letters;
    for (std::string_view rest = word; !rest.empty();) {
      const std::string letter(kit::leadingCharacter(rest));
      rest.remove_prefix(letter.size());
      if (!marks_.meaningOf(letter)) letters.insert(kit::toLower(letter));
    }
    if (letters.size() > 1 && kit::toLower(word).find_first_not_of("mhsxoz") != std::string::npos) {
      return true;
    }
  }
  return false;
}

FoundBoard BoardFinder::read(std::span<const Entry> lines, const Rules& rules,
                             bool hasLettersOnTop) const {
  const std::optional<Grid> grid =
      gridIn(lines, rules,
             {.isTitle = [this](std::string_view line) { return isTitle(line); },
              .mayBeEmpty = true,
              .hasLettersOnTop = hasLettersOnTop});
  if (!grid) {
    throw Fault(Fault::Kind::Empty,
                fmt::format("no board found: draw {} rows of {} cells, with a symbol such as '.' "
                            "for a cell that is not shot, or label the rows and the columns",
                            rules.rows, rules.columns));
  }
  FoundBoard board{boardOf(*grid, rules), grid->hasLettersOnTop};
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
    if (mayBeRow(entry.whole, board)) {
      throw Fault(Fault::Kind::Ambiguous,
                  kit::quote(kit::trim(entry.whole)) + " has marks, but is no row of the board",
                  entry.line);
    }
    if (!entry.text.empty()) board.beside.push_back(&entry);
  }
  return board;
}

bool BoardFinder::mayBeRow(std::string_view line, const FoundBoard& board) const {
  if (line.size() > kMaxRowBytes || isRule(line)) return false;
  const auto isMark = [&](std::string_view symbol) {
    return marks_.meaningOf(std::string(symbol)).value_or(Mark::None) != Mark::None;
  };
  const std::vector<std::string> words = wordsOf(line);
  if (isTitle(line)) {
    // Above empty rows, a row that is taken for a title would move all the others.
    const auto isCell = [&](const std::string& word) {
      return isMark(word) || hasAnswer(tokenize(word));
    };
    return board.floats && !words.empty() && std::all_of(words.begin(), words.end(), isCell) &&
           line.find_first_of("=:") == std::string_view::npos &&
           line.find_first_of(",;\t|") != std::string_view::npos;
  }
  if (line.starts_with("# ") || line.find('=') != std::string_view::npos) return false;
  for (; !line.empty(); line.remove_prefix(kit::leadingCharacter(line).size())) {
    if (isMark(kit::leadingCharacter(line))) return true;
  }
  return std::any_of(words.begin(), words.end(), isMark);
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
    throw;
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
  }
  return *board;
}

}  // namespace battleship::notation
