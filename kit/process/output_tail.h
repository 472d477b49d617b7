#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace kit {

/// A program's output, made safe for a terminal. Line ends and tabs stay, colours go, and other
/// control characters become `?`.
[[nodiscard]] std::string plainOutput(std::string_view text);

/// The end of a stream of any length, which is where a dying program says why.
class OutputTail {
 public:
  void add(std::string_view text);
  void clear() { bytes_.clear(); }

  /// At most `count`, safe to print, with their indentation.
  [[nodiscard]] std::vector<std::string> lastLines(std::ptrdiff_t count) const;

 private:
  std::string bytes_;
};

}  // namespace kit
