#include "battleship/notation/drawing.h"

#include <algorithm>
#include <vector>

#include "battleship/notation/lines.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace battleship::notation {
namespace {

using enum Token::Kind;

constexpr std::string_view kSeparators = ",;\t|";

/// Without blanks, separators, quotes and brackets.
std::vector<std::string_view> marksOf(std::string_view line) {
  std::vector<std::string_view> marks;
  while (!line.empty()) {
    const std::string_view mark = kit::leadingCharacter(line);
    line.remove_prefix(mark.size());
    if (mark.find_first_of(" ,;\t|\"'[]()") == std::string_view::npos) marks.push_back(mark);
  }
  return marks;
}

/// Whether a word is cells that stand together, as in `ooXoo` and `..MMH..`.
bool isPackedCells(const Token& word) {
  const std::string& text = word.text;
  const auto fillsHalf = [&](char symbol) {
    return text.size() > 3 && 2 * std::count(text.begin(), text.end(), symbol) > std::ssize(text);
  };
  return !word.letters.empty() &&
         (word.letters.find_first_not_of("mhsxozwk") == std::string::npos ||
          std::any_of(text.begin(), text.end(), fillsHalf));
}

/// A board may use `#` as a symbol, and then its rows look like comments.
bool isOnlyComment(std::string_view line) {
  line = kit::trim(line);
  return !line.starts_with('#') ||
         (line.starts_with("# ") && !line.starts_with("# #") && !line.ends_with('#'));
}

/// Beside shots, a row that starts with `#` is a comment unless that is the board's water.
bool isMostlyHashes(std::string_view line) {
  return 2 * std::count(line.begin(), line.end(), '#') > std::ssize(marksOf(line));
}

/// `A000100` could be a cell with leading zeros, but is a row with its label.
bool namesCell(Tokens tokens) {
  return std::any_of(tokens.begin(), tokens.end(),
                     [](const Token& token) { return token.is(Cell) && token.text.size() <= 4; });
}

bool isListedShot(const Entry& entry) {
  const std::vector<Token> tokens = tokenize(entry.text);
  return namesCell(tokens) || (hasAnswer(tokens) && !cellsIn(tokens).empty());
}

}  // namespace

bool isDecoration(std::string_view line) {
  const std::vector<std::string_view> marks = marksOf(line);
  const auto isRuling = [](std::string_view mark) {
    return mark.find_first_of("-=_+:") != std::string_view::npos || (mark >= "─" && mark < "▀");
  };
  if (std::all_of(marks.begin(), marks.end(), isRuling)) return true;
  // A spreadsheet pads a rule with empty fields. A mark between them is a cell of a board.
  const std::string_view unpadded = line.substr(0, line.find_last_not_of(" ,;\t") + 1);
  return std::count(marks.begin(), marks.end(), marks[0]) == std::ssize(marks) &&
         unpadded.find_first_of(",;\t|[") == std::string_view::npos && tokenize(line).empty();
}

int drawnWidth(std::string_view line) {
  // No board's row is so long, and a longer comment may have more tokens than a line is allowed.
  if (line.size() > 1000) return 0;
  const std::vector<Token> tokens = tokenize(line);
  if (namesCell(tokens)) return 0;
  auto width = std::ssize(marksOf(line));
  int numbers = 0;
  int bigNumbers = 0;
  for (const Token& token : tokens) {
    const bool namesState =
        hasAnswer({&token, 1}) || token.is("empty unknown ship none null nan true false");
    const bool isProse = token.is(Word) && !namesState && !isPackedCells(token);
    // Four digits may be a year, or the row of a small board.
    const bool isDate = token.is(Date) && (token.text.size() > 4 || token.text[0] > '0');
    if (isProse || isDate) return 0;
    if (namesState) width -= std::ssize(token.text) - 1;
    numbers += token.is(Number) ? 1 : 0;
    bigNumbers += token.is(Number) && token.text.size() == 2 ? 1 : 0;
  }
  // `4,6 miss` and `73 74 75` are cells without their letters.
  if (bigNumbers > 1 || (numbers > 1 && hasAnswer(tokens))) return 0;
  const auto isSeparator = [](char c) { return kSeparators.find(c) != std::string_view::npos; };
  const auto fields = std::max(std::count_if(line.begin(), line.end(), isSeparator) + 1,
                               std::count(line.begin(), line.end(), '['));
  return static_cast<int>(std::max(width, fields));
}

std::optional<int> drawnBoardIn(std::span<const Entry> entries, const Rules& rules) {
  const int leastWidth = std::clamp(rules.columns, 3, 5);
  const int leastRows = std::clamp(rules.rows, 2, 3);
  bool hasShots = false;
  bool hasText = false;
  for (const Entry& entry : entries) {
    hasShots = hasShots || !entry.fields.empty() || isListedShot(entry);
    hasText = hasText || !entry.text.empty();
  }
  int rows = 0;
  int first = 0;
  bool isMarked = false;
  for (const Entry& entry : entries) {
    if (kit::trim(entry.whole).empty()) continue;
    // The rows of a table have a header that says what they hold.
    if (!entry.fields.empty() || drawnWidth(entry.whole) < leastWidth || isListedShot(entry)) {
      rows = 0;
      isMarked = false;
      continue;
    }
    if (rows++ == 0) first = entry.line;
    const bool counts = !entry.text.empty() ||
                        (hasShots ? isMostlyHashes(entry.whole) : !isOnlyComment(entry.whole));
    isMarked = isMarked || (counts && (!isDecoration(entry.whole) || (hasText && !hasShots)));
    if (rows >= leastRows && isMarked) return first;
  }
  return std::nullopt;
}

}  // namespace battleship::notation
