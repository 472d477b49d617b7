#include "battleship/core/typed/tokens.h"

#include <algorithm>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/core/text_decoding.h"

namespace battleship::typed {
namespace {

using Kind = Token::Kind;

constexpr std::size_t kMaxTokens = 1000;
constexpr int kHugeNumber = 1'000'000;

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
bool isLetter(char c) { return isUpper(c) || (c >= 'a' && c <= 'z'); }
/// Latin letters with accents, Greek and Cyrillic have two bytes; symbols mostly have more.
bool isForeignLetter(std::string_view character) {
  const auto lead = static_cast<unsigned char>(character.front());
  return (lead >= 0xc3 && lead <= 0xe1 && character != "×") || (lead >= 0xe3 && lead <= 0xed);
}

/// The start of `text` up to the first character that is no letter, digit or inner apostrophe.
std::string_view leadingRun(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size()) {
    const std::string_view character = leadingCharacter(text.substr(size));
    const char c = character.front();
    const bool isApostrophe = c == '\'' && size > 0 && size + 1 < text.size() &&
                              isLetter(text[size - 1]) && isLetter(text[size + 1]);
    if (!isDigit(c) && !isLetter(c) && !isApostrophe && !isForeignLetter(character)) break;
    size += character.size();
  }
  return text.substr(0, size);
}

std::size_t countDigits(std::string_view text) {
  return static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), isDigit) -
                                  text.begin());
}

int valueOf(std::string_view digits) {
  return static_cast<int>(
      std::min<std::uint64_t>(parseUnsigned(digits).value_or(kHugeNumber), kHugeNumber));
}

/// A number as a spreadsheet may write it: `3.0`, `3,00`, `3.00E+00`. `3.5` is a word.
std::optional<Token> leadingDecimal(std::string_view text) {
  const std::size_t whole = countDigits(text);
  if (whole == 0 || whole == text.size()) return std::nullopt;
  std::size_t size = whole;
  std::string_view fraction;
  if (text[size] == '.' || text[size] == ',') {
    fraction = text.substr(size + 1, countDigits(text.substr(size + 1)));
    if (!fraction.empty()) size += 1 + fraction.size();
  }
  std::size_t exponent = 0;
  if (toLower(text.substr(size, 2)) == "e+" && countDigits(text.substr(size + 2)) > 0) {
    const auto digits = text.substr(size + 2, countDigits(text.substr(size + 2)));
    exponent = static_cast<std::size_t>(std::min(valueOf(digits), 9));
    size += 2 + digits.size();
  }
  if (size == whole || !leadingRun(text.substr(size)).empty()) return std::nullopt;

  std::string digits = std::string(text.substr(0, whole)).append(fraction).append(exponent, '0');
  const std::string written(text.substr(0, size));
  if (digits.find_first_not_of('0', whole + exponent) == std::string::npos) {
    return Token{Kind::Number, written, valueOf(digits.substr(0, whole + exponent))};
  }
  return text[whole] == ',' ? std::nullopt : std::optional(Token{Kind::Word, written});
}

/// A letter for each stretch of a run: `N` for digits, `L` for one letter, `W` for more.
std::string shapeOf(std::string_view run, std::vector<std::string_view>& parts) {
  std::string shape;
  while (!run.empty() && shape.size() < 5) {
    std::size_t size = countDigits(run);
    const bool isNumber = size > 0;
    if (!isNumber) size = std::min(run.find_first_of("0123456789"), run.size());
    shape += isNumber ? 'N' : (size == 1 ? 'L' : 'W');
    parts.push_back(run.substr(0, size));
    run.remove_prefix(size);
  }
  return shape;
}

void addRun(std::string_view run, std::vector<Token>& tokens) {
  const auto add = [&](Kind kind, std::string_view text, int number = 0) {
    const bool isUpperCase = std::any_of(text.begin(), text.end(), isUpper);
    tokens.push_back({kind, toLower(text), number, false, isUpperCase});
  };
  std::vector<std::string_view> parts;
  const std::string shape = shapeOf(run, parts);
  const auto isOneOf = [&](std::size_t part, std::string_view words) {
    return Token{Kind::Word, toLower(parts[part])}.isOneOf(words);
  };
  const auto addBoth = [&](std::size_t size) {
    addRun(run.substr(0, size), tokens);
    addRun(run.substr(size), tokens);
  };

  if (shape == "N") return add(Kind::Number, run, valueOf(run));
  if (shape == "L") return add(Kind::Letter, run);
  if (shape == "W") return add(Kind::Word, run);
  if ((shape == "LN" || shape == "NL") && GridPosition::parse(run)) {
    return add(Kind::Cell, run, valueOf(parts[shape.find('N')]));
  }
  if (shape == "LNLN" || (shape == "LNL" && isOneOf(2, "h v")) ||
      (shape.starts_with("LNW") && isOneOf(2, "hit miss sunk down right across"))) {
    return addBoth(parts[0].size() + parts[1].size());
  }
  if (shape == "WN" && isOneOf(0, "sunk down right across")) return addBoth(parts[0].size());
  const bool isOrdinal = shape == "NW" && isOneOf(1, "st nd rd th er");
  const bool isName = (shape == "WN" && (parts[0].size() > 2 || isOneOf(0, "no nr"))) ||
                      (shape == "NLN" && isOneOf(1, "x"));
  add(run.size() <= 4 && !isOrdinal && !isName ? Kind::Garbled : Kind::Word, run);
}

/// Adds the tokens that `rest` starts with, and returns how many bytes they take.
std::size_t addLeading(std::string_view rest, std::vector<Token>& tokens) {
  if (auto decimal = leadingDecimal(rest)) {
    tokens.push_back(*decimal);
    return decimal->text.size();
  }
  if (const std::string_view run = leadingRun(rest); !run.empty()) {
    addRun(run, tokens);
    return run.size();
  }
  const std::string_view character = leadingCharacter(rest);
  if (character == "↓" || character == "⬇") {
    tokens.push_back({Kind::Word, "down"});
  } else if (character.size() == 1) {
    tokens.push_back({Kind::Mark, std::string(character)});
  } else {
    const bool isArrow =
        character == "→" || character == "↔" || character == "⇒" || character == "➔";
    tokens.push_back({Kind::Mark, isArrow ? "-" : "*"});
  }
  return character.size();
}

}  // namespace

bool Token::isOneOf(std::string_view words) const {
  if (is(Kind::Mark)) return false;
  for (auto at = words.find(text); at != std::string_view::npos; at = words.find(text, at + 1)) {
    const std::size_t end = at + text.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
      return true;
    }
  }
  return false;
}

std::vector<Token> tokenize(std::string_view line) {
  std::vector<Token> tokens;
  bool followsBlank = true;
  while (!line.empty()) {
    const char c = line.front();
    const bool isBlank = c != '\t' && static_cast<unsigned char>(c) <= ' ';
    if (isBlank || c == '"' || c == '\'' || c == '`') {
      followsBlank = followsBlank || isBlank;
      line.remove_prefix(1);
      continue;
    }
    const std::size_t first = tokens.size();
    line.remove_prefix(addLeading(line, tokens));
    tokens[first].followsBlank = std::exchange(followsBlank, false);
    // Padding and rules repeat one mark any number of times.
    if (first > 1 && tokens[first].is(Kind::Mark) && tokens[first].text == tokens[first - 1].text &&
        tokens[first].text == tokens[first - 2].text) {
      tokens.pop_back();
    }
    if (tokens.size() > kMaxTokens) throw InputError("the line is too long");
  }
  return tokens;
}

std::optional<WrittenCell> cellAt(Tokens tokens, std::size_t index, Spelling spelling) {
  if (index >= tokens.size()) return std::nullopt;
  const Token& first = tokens[index];
  if (first.is(Kind::Cell)) {
    return WrittenCell{GridPosition(first.text), index + 1, isDigit(first.text.front()), true,
                       first.isUpperCase};
  }
  const bool isNumberFirst = spelling == Spelling::NumberFirst;
  std::size_t next = index + 1;
  const char joint =
      next < tokens.size() && tokens[next].isMarkOf("-,;\t|") ? tokens[next++].text.front() : '\0';
  if (next >= tokens.size()) return std::nullopt;
  const Token& letter = isNumberFirst ? tokens[next] : first;
  const Token& number = isNumberFirst ? first : tokens[next];
  if (!letter.is(Kind::Letter) || !number.is(Kind::Number)) return std::nullopt;
  const auto position = GridPosition::parse(letter.text + std::to_string(number.number));
  if (!position) return std::nullopt;
  return WrittenCell{*position, next + 1, isNumberFirst, false, letter.isUpperCase, joint};
}

bool hasTitleWord(Tokens tokens) {
  return std::any_of(tokens.begin(), tokens.end(), [](const Token& token) {
    return token.isOneOf(
        "plan fleet fleets layout setup version rev draft game match round sheet table page title "
        "report export exported generated saved printed created updated date source note notes "
        "total totals sum count board grid rules player vs against shots list log sep my flotte");
  });
}

}  // namespace battleship::typed
