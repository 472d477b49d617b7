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
  /// Leaves the games so far out of `lines`.
  void clear();

  /// Safe to print, each after its `>` or `<`. The last `game` line is always among them, and the
  /// `end` of that game never is, since it follows the forfeit.
  [[nodiscard]] std::vector<std::string> lines() const { return recent_.lines(); }
  /// The same for a bot that failed on `end`: up to the first `end` after its last answer.
  [[nodiscard]] std::vector<std::string> linesToEnd() const { return toEnd_.lines(); }

 private:
  struct Ring {
    void add(char direction, std::string_view line);
    [[nodiscard]] std::vector<std::string> lines() const;

    std::array<std::string, 8> slots;
    std::size_t count = 0;
    std::string game;
    /// From 1; 0 if there was none.
    std::size_t gameAt = 0;
  };

  Ring recent_;
  Ring toEnd_;
  /// It goes into `recent_` once another line follows.
  std::string end_;
  bool hasAnsweredSinceEnd_ = false;
};

}  // namespace battleship
