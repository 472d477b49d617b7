#pragma once

#include <chrono>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace kit {

/// Reads typed lines from a descriptor. It never reads past the line that it returns, so what is
/// typed ahead stays there for the next reader.
class LineInput {
 public:
  static constexpr std::size_t kMaxLineBytes = 4096;

  explicit LineInput(int descriptor) : descriptor_(descriptor) {}

  [[nodiscard]] bool isTerminal() const;

  /// Waits for a line, and trims it. Nothing at the end of input. Throws `InputError` for a line
  /// that is too long, and goes on after it.
  [[nodiscard]] std::optional<std::string> next();

  /// Waits until `next` has its answer (true), or until `other` can be read or `limit` has passed.
  [[nodiscard]] bool wait(int other, std::optional<std::chrono::milliseconds> limit = {});

 private:
  void readByte();

  int descriptor_;
  std::string line_;
  std::size_t lineBytes_ = 0;
  bool hasLine_ = false;
  bool hasEnded_ = false;
};

/// Throws `InputError` if `text` has more than so many `characters`.
void requireAtMost(std::size_t characters, std::string_view text);

/// A typed line, as its first word in lower case and the rest as typed.
struct TypedCommand {
  explicit TypedCommand(std::string_view line);

  [[nodiscard]] bool isAnyOf(std::initializer_list<std::string_view> words) const;

  std::string word;
  std::string rest;
};

}  // namespace kit
