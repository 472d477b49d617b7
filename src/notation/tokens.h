#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/core/grid_position.h"
#include "battleship/core/rules.h"
#include "battleship/core/ship_names.h"
#include "battleship/notation/words.h"

namespace battleship::notation {

struct Token {
  enum class Kind : std::uint8_t {
    Cell,     ///< `B2` or `2B`, in one piece.
    Letter,   ///< A row, a direction or a label.
    Number,   ///< Whole, though a spreadsheet may write `3.0` or `3E+00`.
    Word,     ///< In any script.
    Date,     ///< Or a year, or a time.
    Garbled,  ///< Nearly a cell or a number: `G1O`, `3.5`, `-3`.
  };

  Kind kind = Kind::Word;
  std::string text;
  /// The blanks and marks before it, without quotes.
  std::string gap{};
  /// Its ASCII letters, in lower case.
  std::string letters{};
  int number = 0;

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  /// Whether it is a word or a letter of the list.
  [[nodiscard]] bool is(words::List list) const;
  [[nodiscard]] bool follows(std::string_view marks) const {
    return gap.find_first_of(marks) != std::string::npos;
  }
};

using Tokens = std::span<const Token>;

/// Takes a line in plain typography.
[[nodiscard]] std::vector<Token> tokenize(std::string_view line);

/// Whether any token is of a kind, or in a list of words.
template <typename What>
[[nodiscard]] bool has(Tokens tokens, What what) {
  return std::any_of(tokens.begin(), tokens.end(), [&](auto& token) { return token.is(what); });
}

struct WrittenCell {
  GridPosition position;
  /// The index of its first token, and of the one after it.
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// `B2`, `2B`, `B 2` or `B-2`.
[[nodiscard]] std::optional<WrittenCell> cellAt(Tokens tokens, std::size_t index);
/// The cells of a line. Those that are written apart count only if none is in one piece.
[[nodiscard]] std::vector<WrittenCell> cellsIn(Tokens tokens);

/// Under `announce=name`, the place of the ship that the tokens name; else 0. Throws a `Fault` if
/// they name two.
[[nodiscard]] int placeNamedIn(Tokens tokens, const Rules& rules, ShipNames names);

/// Why a bare number, such as `73`, is no cell.
[[nodiscard]] std::string lacksLetter(std::string_view number);
/// Throws a `Fault` if the line, which has no cell, has two numbers that could stand for one.
void refuseNumberPair(Tokens tokens);

}  // namespace battleship::notation
