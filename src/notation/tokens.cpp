#include "battleship/notation/tokens.h"

#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "battleship/notation/fault.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace battleship::notation {
namespace {

using enum Token::Kind;

constexpr std::string_view kDigits = "0123456789";

bool digitAt(std::string_view text, std::size_t at) {
  return at < text.size() && text[at] >= '0' && text[at] <= '9';
}
bool letterAt(std::string_view text, std::size_t at) {
  return at < text.size() && (text[at] | ' ') >= 'a' && (text[at] | ' ') <= 'z';
}
std::size_t endOfDigits(std::string_view text, std::size_t from = 0) {
  return std::min(text.find_first_not_of(kDigits, from), text.size());
}

/// Digits, with those that `joints` tie to them, as in `3.0E+00` and `2026-12-25`.
std::size_t sizeOfNumeral(std::string_view text, std::initializer_list<std::string_view> joints) {
  std::size_t end = endOfDigits(text);
  for (const std::string_view joint : joints) {
    while (end > 0 && text.substr(end).starts_with(joint) && digitAt(text, end + joint.size())) {
      end = endOfDigits(text, end + joint.size());
    }
  }
  return letterAt(text, end) && text[end] != 'Z' ? 0 : end;
}

/// Letters and digits. An apostrophe or an unknown character counts between letters, so that it
/// cuts no word into rows and directions; no other script runs into a cell.
std::size_t sizeOfRun(std::string_view text) {
  std::size_t end = 0;
  while (end < text.size()) {
    const std::string_view character = kit::leadingCharacter(text.substr(end));
    const std::size_t next = end + character.size();
    if (!digitAt(text, end) && !letterAt(text, end)) {
      const bool isBeforeCell = letterAt(text, next) && digitAt(text, next + 1);
      const bool isInner =
          (character == "'" || character == kit::kUnknownCharacter) && end > 0 && !isBeforeCell &&
          (letterAt(text, next) || text.substr(next).starts_with(kit::kUnknownCharacter));
      if (end > 0 && digitAt(text, end - 1)) break;
      if (!isInner && (character.size() == 1 || !kit::isLetter(character))) break;
      if (isBeforeCell) return next;
    }
    end = next;
  }
  // `Ship2` and `sunk2` are a word and a number.
  const std::size_t digits = text.find_first_of(kDigits);
  return digits > 2 && digits < end ? digits : end;
}

/// The token that `text` starts with; one without text if it starts with a blank or a mark.
Token leadingToken(std::string_view text) {
  const std::string date(text, 0, sizeOfNumeral(text, {"-", "/", "T", ":", "."}));
  const auto joints =
      std::count_if(date.begin(), date.end(), [](char c) { return c < '0' || c > '9'; });
  if (joints > 1 || endOfDigits(date) == 4 || date.find(':') != std::string::npos)
    return {Date, date};
  // Between semicolons, 3 may be `3,00`.
  const std::string number(text, 0, sizeOfNumeral(text, {".", ",0", "E+", "e+"}));
  if (!number.empty() && !letterAt(text, number.size())) {
    double value = 0;
    std::from_chars(number.data(), number.data() + number.size(), value);
    const int whole = static_cast<int>(std::min(value, 1e6));
    const bool isWhole =
        whole == value && number.find_first_of("123456789", number.find(',')) == std::string::npos;
    return {.kind = isWhole ? Number : Garbled, .text = number, .number = whole};
  }
  Token token{Word, std::string(text, 0, sizeOfRun(text))};
  for (std::size_t at = 0; at < token.text.size(); ++at) {
    if (letterAt(text, at)) token.letters += static_cast<char>(text[at] | ' ');
  }
  const bool isOrdinal = digitAt(text, 0) && token.is("st nd rd th");
  if (token.text.size() == 1) {
    token.kind = Letter;
  } else if (token.letters.size() == 1 && GridPosition::parse(token.text)) {
    token.kind = Cell;
  } else if (token.text.find_first_of(kDigits) != std::string::npos && token.text.size() <= 4 &&
             !isOrdinal && !token.is("no nr")) {
    token.kind = Garbled;
  }
  return token;
}

/// The first number that follows a word of the list, or null.
const Token* numberAfter(Tokens tokens, words::List names) {
  const auto found = std::adjacent_find(
      tokens.begin(), tokens.end(),
      [&](const Token& name, const Token& value) { return name.is(names) && value.is(Number); });
  return found == tokens.end() ? nullptr : &found[1];
}

[[noreturn]] void refusePair(const Token& first, const Token& second) {
  throw Fault(Fault::Kind::Ambiguous,
              fmt::format("the pair of numbers {},{} says neither which is the row nor where "
                          "counting starts: write a cell as a letter and a number, such as B7",
                          first.number, second.number));
}

}  // namespace

bool Token::is(words::List list) const {
  if ((!is(Word) || letters.size() < 2) && !is(Letter)) return false;
  return (' ' + std::string(list) + ' ').find(' ' + letters + ' ') != std::string::npos;
}

std::vector<Token> tokenize(std::string_view line) {
  std::vector<Token> tokens;
  std::string gap;
  while (!line.empty()) {
    Token token = leadingToken(line);
    if (token.text.empty()) {
      const std::string_view mark = kit::leadingCharacter(line);
      if (mark != "\"" && mark != "'" && mark != "`") gap += mark;
      line.remove_prefix(mark.size());
      continue;
    }
    line.remove_prefix(token.text.size());
    const bool isNegative = gap.ends_with(" -") || gap.ends_with(",-") || gap.ends_with(";-");
    if (token.is(Number) && isNegative) token = {Garbled, '-' + token.text};
    token.gap = std::exchange(gap, {});
    tokens.push_back(std::move(token));
    if (tokens.size() > 1000) throw Fault("the line is too long");
  }
  return tokens;
}

std::optional<WrittenCell> cellAt(Tokens tokens, std::size_t index) {
  if (index < tokens.size() && tokens[index].is(Cell)) {
    return WrittenCell{GridPosition(tokens[index].text), index, index + 1};
  }
  if (index + 1 >= tokens.size() || tokens[index + 1].follows(":=().#")) return std::nullopt;
  if (!tokens[index].is(Letter) || !tokens[index + 1].is(Number)) return std::nullopt;
  const auto position =
      GridPosition::parse(tokens[index].text + std::to_string(tokens[index + 1].number));
  return position ? std::optional(WrittenCell{*position, index, index + 2}) : std::nullopt;
}

std::vector<WrittenCell> cellsIn(Tokens tokens) {
  std::vector<WrittenCell> cells;
  const bool areWhole = has(tokens, Cell);
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const auto cell = cellAt(tokens, index);
    if (cell && tokens[index].is(Cell) == areWhole) cells.push_back(*cell);
  }
  return cells;
}

int placeNamedIn(Tokens tokens, const Rules& rules, ShipNames names) {
  int found = 0;
  for (std::size_t at = 0; at < tokens.size() && rules.namesHits(); ++at) {
    std::string name;
    for (const Token& word : tokens.subspan(at, std::min<std::size_t>(3, tokens.size() - at))) {
      name += (name.empty() ? "" : " ") + word.text;
      const int place = placeNamed(rules, name, names).value_or(found);
      if (found != 0 && place != found) throw Fault("it names two ships: give each its own line");
      found = place;
    }
  }
  return found;
}

std::string lacksLetter(std::string_view number) {
  return kit::quote(number) + " is not a cell: cells need a letter, as in B7";
}

void refuseNumberPair(Tokens tokens) {
  if (tokens.size() > 6 && !has(tokens, Word)) return;  // A row of a grid.
  const Token* const row = numberAfter(tokens, "row zeile reihe");
  const Token* const column = numberAfter(tokens, "col column spalte");
  if (row != nullptr && column != nullptr) {
    throw Fault(Fault::Kind::Ambiguous,
                fmt::format("row {}, column {} does not say where counting starts, at 0 or at 1: "
                            "write a cell as a letter and a number, such as B7",
                            row->text, column->text));
  }
  const Token* const x = numberAfter(tokens, "x");
  const Token* const y = numberAfter(tokens, "y");
  if (x != nullptr && y != nullptr) refusePair(*x, *y);
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    const Token& first = tokens[at - 1];
    const Token& second =
        tokens[at + 1 < tokens.size() && tokens[at].is("col column") ? at + 1 : at];
    const bool isNamed =
        at > 1 && first.gap == " " && tokens[at - 2].is(Word) && !tokens[at - 2].is("row");
    if (!first.is(Number) || !second.is(Number) || isNamed || tokens[at].follows(":.()")) continue;
    // `73 74` is two cells of two digits, and not a row and a column.
    const auto isWholeCell = [](const Token& token) { return token.number > kMaxSide; };
    const bool areLong = first.text.size() == 2 && second.text.size() == 2 && first.number != 10;
    if (areLong || isWholeCell(first) || isWholeCell(second)) {
      throw Fault(lacksLetter((areLong || isWholeCell(first) ? first : second).text));
    }
    refusePair(first, second);
  }
}

}  // namespace battleship::notation
