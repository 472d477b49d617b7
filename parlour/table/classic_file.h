#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlour/rules/bitboard.h"

namespace parlour {

/// Reads the save of a classic command: words, with any space between them. Every fault is an
/// `InputError` that names the line.
class ClassicReader {
 public:
  /// `text` must outlive it.
  explicit ClassicReader(std::string_view text);

  /// Takes these words, if they come next.
  bool accept(std::string_view words);
  void expect(std::string_view words);
  void expectEnd() const;
  int number(int least, int most);
  /// A board, top row first, of `symbols` and `E` for empty. The result has a set for each symbol.
  std::vector<Bitboard> squares(int side, std::string_view symbols);
  /// A chain of jumps, as `writtenTrace` has it.
  std::vector<Square> trace(int side);
  /// Which of the two names comes next.
  int seat(std::string_view first, std::string_view second);
  /// How many words come before this one.
  [[nodiscard]] std::size_t distanceTo(std::string_view word) const;

  static constexpr int kMostTurns = 1'000'000;

 private:
  struct Word {
    std::string_view text;
    int line;
  };

  [[nodiscard]] std::string_view peek(std::size_t ahead = 0) const;
  [[noreturn]] void fail(const std::string& wanted) const;

  std::vector<Word> words_;
  std::size_t next_ = 0;
};

[[nodiscard]] std::string writtenTrace(const std::vector<Square>& trace);

}  // namespace parlour
