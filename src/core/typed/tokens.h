#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/core/grid_position.h"

/// The parts that `fleet_text.h` and `shot_list.h` are made of.
namespace battleship::typed {

struct Token {
  enum class Kind : std::uint8_t {
    Cell,     ///< `B2` or `2B`, written in one piece.
    Letter,   ///< May be a row, a direction or a label.
    Number,   ///< Whole, though it may be written `3.0` or `3E+00`.
    Word,     ///< In lower case.
    Garbled,  ///< Nearly a cell: `G1O`.
    Mark,     ///< One character of punctuation. Arrows count as `-`; quotes are dropped.
  };

  Kind kind;
  std::string text;
  int number = 0;
  bool followsBlank = false;
  bool isUpperCase = false;

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool isMarkOf(std::string_view marks) const {
    return is(Kind::Mark) && marks.find(text.front()) != std::string_view::npos;
  }
  /// `words` are separated by blanks.
  [[nodiscard]] bool isOneOf(std::string_view words) const;
};

using Tokens = std::span<const Token>;

/// Takes a line in plain typography. Throws `InputError` for one too long to be anything we read.
[[nodiscard]] std::vector<Token> tokenize(std::string_view line);

/// A cell that was read from one or more tokens.
struct WrittenCell {
  GridPosition position;
  /// The index of the token after it.
  std::size_t end = 0;
  bool isNumberFirst = false;
  bool isInOnePiece = true;
  bool isUpperCase = false;
  /// The mark between letter and number, or 0.
  char joint = 0;

  [[nodiscard]] bool isWrittenLike(const WrittenCell& other) const {
    return isNumberFirst == other.isNumberFirst && isInOnePiece == other.isInOnePiece &&
           isUpperCase == other.isUpperCase && joint == other.joint;
  }
};

/// How to pair up letters and numbers that stand apart, as in `1 B 2`.
enum class Spelling : std::uint8_t { LetterFirst, NumberFirst };

[[nodiscard]] std::optional<WrittenCell> cellAt(Tokens tokens, std::size_t index,
                                                Spelling spelling);

/// Whether a line has a word that titles and totals have, and the names of ships do not.
[[nodiscard]] bool hasTitleWord(Tokens tokens);

}  // namespace battleship::typed
