#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/core/text.h"

namespace battleship {

/// The end of a stream of any length, which is where a dying program says why.
class OutputTail {
 public:
  void add(std::string_view text) {
    bytes_ += text.substr(text.size() - std::min(text.size(), kBytes));
    bytes_.erase(0, bytes_.size() - std::min(bytes_.size(), kBytes));
  }
  void clear() { bytes_.clear(); }

  /// At most `count`, safe to print.
  [[nodiscard]] std::vector<std::string> lastLines(std::ptrdiff_t count) const {
    std::vector<std::string> lines;
    for (const auto line : split(bytes_, '\n')) {
      if (!trim(line).empty()) lines.push_back(printable(trim(line), kLineCharacters));
    }
    lines.erase(lines.begin(), lines.end() - std::min(count, std::ssize(lines)));
    return lines;
  }

 private:
  static constexpr std::size_t kBytes = 4096;
  static constexpr std::size_t kLineCharacters = 200;

  std::string bytes_;
};

}  // namespace battleship
