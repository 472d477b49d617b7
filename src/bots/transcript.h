#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace battleship {

/// The end of the exchange with a bot, to explain a forfeit.
class Transcript {
 public:
  /// As `BotOptions::onLine` gives them.
  void add(char direction, std::string_view line);
  void clear() { count_ = gameAt_ = 0; }

  /// Safe to print, each after its `>` or `<`. The last `game` line is always among them.
  [[nodiscard]] std::vector<std::string> lines() const;

 private:
  std::array<std::string, 8> ring_;
  std::size_t count_ = 0;
  std::string game_;
  /// From 1; 0 if there was none.
  std::size_t gameAt_ = 0;
};

}  // namespace battleship
