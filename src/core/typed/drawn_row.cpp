#include "battleship/core/typed/drawn_row.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "battleship/core/text.h"
#include "battleship/core/text_decoding.h"
#include "battleship/core/typed/table.h"
#include "battleship/core/typed/tokens.h"

namespace battleship::typed {
namespace {

constexpr std::size_t kMaxRowBytes = 400;

Symbols charactersOf(std::string_view text) {
  Symbols characters;
  for (; !text.empty(); text.remove_prefix(characters.back().size())) {
    characters.emplace_back(leadingCharacter(text));
  }
  return characters;
}

/// Takes away the bars at both sides of `A |..X|`, which would otherwise count as cells.
std::string withoutFrame(std::string_view line) {
  const std::size_t left = line.find('|');
  const std::size_t right = line.rfind('|');
  if (left == std::string_view::npos || trim(line.substr(0, left)).size() > 2) {
    return std::string(line);
  }
  const bool isClosed = right != left && trim(line.substr(right + 1)).size() <= 2;
  const std::string_view label = trim(line.substr(0, left));
  if (label.empty() && !isClosed) return std::string(line);
  return std::string(label).append(line.substr(0, isClosed ? right : line.size()).substr(left + 1));
}

std::optional<Symbols> splitDelimited(std::string_view line, char delimiter) {
  if (delimiter == '|') line = trim(line);
  if (line.find(delimiter) == std::string_view::npos) return std::nullopt;
  if (delimiter == '|' && line.starts_with('|')) line.remove_prefix(1);
  if (delimiter == '|' && line.ends_with('|')) line.remove_suffix(1);
  return splitFields(line, delimiter);
}

std::optional<Symbols> split(std::string_view line, Spacing spacing) {
  std::string text(line);
  switch (spacing) {
    case Spacing::Tabs: return splitDelimited(line, '\t');
    case Spacing::Semicolons: return splitDelimited(line, ';');
    case Spacing::Commas: return splitDelimited(line, ',');
    case Spacing::Bars: return splitDelimited(line, '|');
    case Spacing::Brackets:
      if (std::erase(text, ']') == 0) return std::nullopt;
      std::replace(text.begin(), text.end(), '[', '|');
      return splitFields(trim(text).substr(trim(text).starts_with('|') ? 1 : 0), '|');
    case Spacing::Blanks: {
      const std::string_view row = trim(line);
      const bool isFramed = row.size() > 2 && row.starts_with('|') && row.ends_with('|');
      Symbols words = splitFields(isFramed ? row.substr(1, row.size() - 2) : row, ' ');
      if (words.size() > 1 && (words[0] == "|" || words[1] == "|")) std::erase(words, "|");
      return words;
    }
    case Spacing::Packed:
      text = withoutFrame(line);
      std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '"'; });
      return charactersOf(text);
    case Spacing::Verbatim: {
      if (line.find(' ') == std::string_view::npos) return std::nullopt;
      Symbols characters = charactersOf(withoutFrame(line));
      std::replace(characters.begin(), characters.end(), std::string(" "), std::string());
      return characters;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Symbols> splitRow(std::string_view line, Spacing spacing) {
  if (line.empty() || line.size() > kMaxRowBytes) return std::nullopt;
  auto symbols = split(line, spacing);
  if (!symbols || spacing >= Spacing::Packed) return symbols;
  for (std::string& symbol : *symbols) {
    if (charactersOf(symbol).size() <= 2) continue;
    // A spreadsheet may write 1 as 1.0.
    const auto tokens = tokenize(symbol);
    if (tokens.size() != 1 || !tokens[0].is(Token::Kind::Number) || tokens[0].number > kMaxSide) {
      return std::nullopt;
    }
    symbol = std::to_string(tokens[0].number);
  }
  return symbols;
}

bool countsColumns(std::string_view line, int columns, char from) {
  if (line.size() > kMaxRowBytes || columns < 2) return false;
  std::string found;
  for (const char c : toLower(line)) {
    if ((c >= '0' && c <= '9') || (c >= 'a' && c <= 'z')) found += c;
  }
  std::string whole;
  std::string lastDigits;
  std::string padded;
  for (int column = 1; column <= columns; ++column) {
    const std::string number = std::to_string(column);
    whole += from == '1' ? number : std::string(1, static_cast<char>('a' + column - 1));
    lastDigits += number.back();
    padded += std::string(2 - number.size(), '0') + number;
  }
  return found.ends_with(whole) || (from == '1' && (found == lastDigits || found == padded));
}

bool shufflesColumns(std::string_view line, int columns) {
  if (line.size() > kMaxRowBytes) return false;
  std::vector<int> numbers;
  for (const Token& token : tokenize(line)) {
    if (token.is(Token::Kind::Number)) numbers.push_back(token.number);
  }
  std::vector<int> inOrder(static_cast<std::size_t>(columns));
  std::iota(inOrder.begin(), inOrder.end(), 1);
  return numbers != inOrder &&
         std::is_permutation(numbers.begin(), numbers.end(), inOrder.begin(), inOrder.end());
}

std::optional<Symbols> alignUnder(std::string_view header, std::string_view line) {
  if (line.size() > kMaxRowBytes) return std::nullopt;
  // Twice each number's middle, so that a number of two digits has a whole one.
  std::vector<int> middles;
  for (const std::string_view word : splitWords(header)) {
    const auto start = static_cast<int>(word.data() - header.data());
    if (parseUnsigned(word)) middles.push_back(2 * start + static_cast<int>(word.size()) - 1);
  }
  Symbols symbols(middles.size() + 1);
  int place = 0;
  for (const std::string& character : charactersOf(line)) {
    const int here = 2 * place++;
    if (character == " " || character == "|") continue;
    const auto column = std::find_if(middles.begin(), middles.end(),
                                     [&](int middle) { return std::abs(middle - here) <= 1; });
    if (!symbols[0].empty() && column == middles.end()) return std::nullopt;
    symbols[symbols[0].empty() ? 0 : static_cast<std::size_t>(column - middles.begin()) + 1] +=
        character;
  }
  return symbols;
}

bool isRule(std::string_view line) {
  return line.find_first_not_of(" \t+-=|:_,;\"") == std::string_view::npos;
}

}  // namespace battleship::typed
