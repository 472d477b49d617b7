#include "battleship/core/typed/heading.h"

#include <fmt/core.h>

#include "battleship/core/errors.h"

namespace battleship::typed {

using Kind = Token::Kind;

std::optional<Heading> headingOf(const Token& token) {
  if (token.isOneOf("h r a e hor horiz horz horizontal horizontally right rightward rightwards "
                    "across east waagerecht waagrecht rechts")) {
    return Heading{0, 1};
  }
  if (token.isOneOf("v d s ver vert vertical vertically down downward downwards south senkrecht "
                    "vertikal runter unten")) {
    return Heading{1, 0};
  }
  // Not `w`: it is west to some, and waagerecht (across) to others.
  if (token.isOneOf("l left leftward leftwards west links")) return Heading{0, -1};
  if (token.isOneOf("u n up upward upwards north hoch oben")) return Heading{-1, 0};
  return std::nullopt;
}

std::size_t skipFiller(Tokens tokens, std::size_t index) {
  const auto isFiller = [](const Token& token) {
    return token.is(Kind::Mark) ||
           token.isOneOf(
               "length len size long cells cell squares direction dir orientation going "
               "facing heading for of with länge");
  };
  while (index < tokens.size() && isFiller(tokens[index])) ++index;
  return index;
}

std::optional<Course> courseAt(Tokens tokens, std::size_t index, bool readsCells) {
  index = skipFiller(tokens, index);
  if (index >= tokens.size()) return std::nullopt;
  const Token& first = tokens[index];
  if (first.is(Kind::Cell)) {
    const bool isNumberFirst = first.text.front() <= '9';
    const char letter = isNumberFirst ? first.text.back() : first.text.front();
    const auto heading = headingOf({Kind::Letter, std::string(1, letter)});
    if (!heading || !(isNumberFirst || readsCells)) return std::nullopt;
    return Course{*heading, first.number, index + 1};
  }
  const std::size_t next = skipFiller(tokens, index + 1);
  if (next >= tokens.size()) return std::nullopt;
  const bool isLengthFirst = first.is(Kind::Number);
  const Token& length = isLengthFirst ? first : tokens[next];
  const auto heading = headingOf(isLengthFirst ? tokens[next] : first);
  if (!heading || !length.is(Kind::Number)) return std::nullopt;
  const Token& before = tokens[next - 1];
  const bool isNegative = !isLengthFirst && before.isMarkOf("-") && !length.followsBlank &&
                          (before.followsBlank || tokens[next - 2].isMarkOf(",;\t"));
  return Course{*heading, isNegative ? -length.number : length.number, next + 1};
}

Ship shipFrom(GridPosition start, Heading heading, int length) {
  if (length < 1 || length > kMaxSide) {
    throw InputError(fmt::format("the ship at {} has length {}, but lengths run from 1 to {}",
                                 toString(start), length, kMaxShipLength));
  }
  const GridPosition end = start.moved(heading.down * (length - 1), heading.right * (length - 1));
  if (!start.isValid() || !end.isValid()) {
    throw InputError(
        fmt::format("the ship of length {} at {} runs off the board", length, toString(start)));
  }
  return {start, end};
}

}  // namespace battleship::typed
