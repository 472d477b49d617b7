#include "battleship/notation/board_lines.h"

#include <algorithm>
#include <vector>

#include "battleship/notation/grid.h"
#include "battleship/notation/lines.h"
#include "kit/text/csv.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace battleship::notation {
namespace {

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

/// Empty unless the line is a row of a table.
std::vector<std::string> tableFieldsOf(std::string_view line) {
  const std::size_t at = line.find_first_of(",;\t|");
  if (at == std::string_view::npos) return {};
  std::vector<std::string> fields = kit::splitCsv(line, line[at]);
  return fields.size() > 2 ? fields : std::vector<std::string>();
}

/// Whether the line is a row such as `,miss,,hit`, whose words want `--marks`.
bool hasOnlyAnswers(std::string_view line) {
  const std::vector<std::string> fields = tableFieldsOf(line);
  return !fields.empty() && std::all_of(fields.begin(), fields.end(), [](const std::string& field) {
    const std::vector<Token> tokens = tokenize(field);
    return field.empty() || (tokens.size() == 1 && hasAnswer(tokens));
  });
}

/// `Game 12` counts from 1 as well, so it takes four columns.
bool numbersColumns(std::string_view line) {
  for (int columns = 4; columns <= kMaxSide; ++columns) {
    if (countsColumns(line, columns, false)) return true;
  }
  return false;
}

}  // namespace

int lettersCountedBy(std::string_view line) {
  const std::size_t last =
      line.find_last_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
  if (last == std::string_view::npos) return 0;
  const int count = (line[last] | ' ') - 'a' + 1;
  return countsColumns(line, count, true) ? count : 0;
}

bool mayLabelColumns(std::string_view line) {
  if (line.size() > kMaxRowBytes) return false;
  const std::string letters = kit::toLower(kit::joined(wordsOf(line), ""));
  return letters.find("abc") != std::string::npos || letters.ends_with("cba") ||
         letters.starts_with("АБВ") || letters.starts_with("абв");
}

BoardLines::BoardLines(std::span<const Entry> entries, Marks marks) : marks_(std::move(marks)) {
  std::map<std::string, int> uses;
  for (const Entry& entry : entries) {
    if (entry.text.empty()) continue;
    for (const std::string& word : wordsOf(entry.whole)) {
      if (++uses[word] > 4) symbolWords_.insert(word);
    }
  }
}

bool BoardLines::isTitle(std::string_view line) const {
  if (const auto known = titles_.find(line); known != titles_.end()) return known->second;
  // The labels of the columns may have a word in their corner.
  const bool isText =
      line.size() > kMaxRowBytes || (hasProse(line) && !hasOnlyAnswers(line) &&
                                     lettersCountedBy(line) == 0 && !numbersColumns(line));
  return titles_.emplace(line, isText).first->second;
}

bool BoardLines::hasProse(std::string_view line) const {
  line = kit::trim(line);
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

bool BoardLines::isRule(std::string_view line) const {
  if (!notation::isRule(line)) return false;
  const auto isStroke = [](char c) { return c != ' ' && c != '\t' && c != '|'; };
  const auto joins = [&](char left, char right) { return isStroke(left) && isStroke(right); };
  const auto isMark = [&](char c) { return marks_.isShot({&c, 1}); };
  return std::adjacent_find(line.begin(), line.end(), joins) != line.end() ||
         std::none_of(line.begin(), line.end(), isMark);
}

bool BoardLines::mayBeRow(std::string_view line, bool floats) const {
  if (line.size() > kMaxRowBytes || isRule(line)) return false;
  const auto isMark = [&](std::string_view symbol) { return marks_.isShot(symbol); };
  if (isTitle(line)) {
    // Above empty rows, a row that is taken for a title would move all the others.
    const std::vector<std::string> fields = tableFieldsOf(line);
    return floats && !fields.empty() &&
           (fields[0].empty() || std::any_of(fields.begin(), fields.end(), isMark));
  }
  if (line.starts_with("# ") || line.find('=') != std::string_view::npos) return false;
  const std::vector<std::string> words = wordsOf(line);
  for (; !line.empty(); line.remove_prefix(kit::leadingCharacter(line).size())) {
    if (isMark(kit::leadingCharacter(line))) return true;
  }
  return std::any_of(words.begin(), words.end(), isMark);
}

}  // namespace battleship::notation
