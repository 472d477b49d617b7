#include "parlour/rules/reversi_notation.h"

#include <algorithm>

#include "kit/errors.h"
#include "kit/text/text.h"

namespace parlour {
namespace {

int squareInReadingOrder(int index) { return indexOf({index % 8, 7 - index / 8}); }

std::optional<int> playerOf(char symbol) {
  if (symbol == 'x' || symbol == '*') return 0;
  return symbol == 'o' ? std::optional(1) : std::nullopt;
}

/// Takes the first move off `text`.
Move takeMove(std::string_view& text) {
  for (const std::string_view pass : {"pass", "pa", "ps", "--"}) {
    if (!text.starts_with(pass)) continue;
    text.remove_prefix(pass.size());
    return kPass;
  }
  const std::size_t size = std::min(text.size(), text.find_first_not_of("0123456789", 1));
  const auto move = reversiMove(text.substr(0, size));
  if (!move) throw kit::InputError(kit::quote(text) + " does not start with a square, A1 to H8");
  text.remove_prefix(size);
  return *move;
}

Reversi afterWritten(Reversi position, Move move) {
  if (move != kPass && position.placements() == 0) position = position.after(kPass);
  if (position.allows(move)) return position.after(move);
  throw kit::InputError(reversiName(move) + " is not a valid move: " + objectionTo(position, move));
}

}  // namespace

std::string reversiName(Move move) {
  if (move == kPass) return "pass";
  return {static_cast<char>('A' + squareAt(move).x), static_cast<char>('8' - squareAt(move).y)};
}

std::optional<Move> reversiMove(std::string_view name) {
  const std::string word = kit::toLower(name);
  if (word == "pass") return kPass;
  if (word.size() != 2 || word[0] < 'a' || word[0] > 'h' || word[1] < '1' || word[1] > '8') {
    return std::nullopt;
  }
  return indexOf({word[0] - 'a', '8' - word[1]});
}

Reversi parseReversi(std::string_view text, std::optional<int> toMove) {
  // Published problems have the side to move after the squares, and their answers after a `;`.
  const std::string lower = kit::toLower(text.substr(0, text.find(';')));
  const auto words = kit::splitWords(lower);
  std::string squares = kit::joined(words, "");
  if (squares.size() == 65 && words.back().size() == 1 && playerOf(squares.back())) {
    if (toMove && toMove != playerOf(squares.back())) {
      throw kit::InputError("the position ends with another side to move than --to-move gives");
    }
    toMove = playerOf(squares.back());
    squares.pop_back();
  }
  if (squares.size() != 64) {
    throw kit::InputError("a position has 64 squares, not " + std::to_string(squares.size()));
  }
  if (!toMove) throw kit::InputError("the position needs --to-move, or X or O after a space");
  Reversi position{0, 0, *toMove};
  for (int read = 0; const char symbol : squares) {
    const int square = squareInReadingOrder(read++);
    if (const auto player = playerOf(symbol)) {
      (player == toMove ? position.own : position.other) |= bitAt(square);
    } else if (symbol != '-' && symbol != '.') {
      throw kit::InputError("square " + reversiName(square) +
                            " of the position is not X, *, O or -");
    }
  }
  return position;
}

std::string textOf(const Reversi& position) {
  std::string text;
  for (int index = 0; index < 64; ++index) {
    const Bitboard bit = bitAt(squareInReadingOrder(index));
    text += (position.discsOf(0) & bit) != 0 ? 'X' : (position.discsOf(1) & bit) != 0 ? 'O' : '-';
  }
  return text + (position.toMove == 0 ? " X" : " O");
}

Reversi afterTranscript(Reversi position, std::string_view moves) {
  std::string lower = kit::toLower(moves);
  std::replace(lower.begin(), lower.end(), ',', ' ');
  int number = 1;
  try {
    for (std::string_view word : kit::splitWords(lower)) {
      const std::size_t dot = word.find('.');
      if (dot != std::string_view::npos && kit::parseUnsigned(word.substr(0, dot))) {
        word.remove_prefix(dot + 1);
      }
      for (; !word.empty(); ++number) position = afterWritten(position, takeMove(word));
    }
  } catch (const kit::InputError& error) {
    throw kit::InputError("at move " + std::to_string(number) + ", " + error.what());
  }
  return position;
}

std::string objectionTo(const Reversi& position, Move move) {
  if (position.moves().empty()) return "the game is over";
  if (move == kPass) return "there is a disc to put";
  return (position.empties() & bitAt(move)) != 0 ? "it turns no disc" : "it is taken";
}

}  // namespace parlour
