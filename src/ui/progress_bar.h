#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace battleship::ui {

/// `[######--------------]  30%  3,000/10,000 games  0:12 left`, in at most `width` columns.
/// `secondsLeft` is negative when there is no estimate yet.
[[nodiscard]] std::string progressLine(std::int64_t done, std::int64_t total,
                                       const std::string& unit, double secondsLeft, int width);

/// One line of progress on standard error, if that is a terminal and the job is not over in a
/// moment. It is wiped when it goes. For one thread at a time.
class ProgressBar {
 public:
  /// `unit` is a plural, such as `games`. Work that is `doneBefore`, as in a resumed run, is left
  /// out of the estimate of the time left.
  ProgressBar(std::int64_t total, std::string unit, std::int64_t doneBefore = 0);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  /// Call it as often as you like: it redraws ten times a second at most. `note` follows the time.
  void update(std::int64_t done, const std::string& note = {});
  /// Wipes the line, so that a message can be printed. The next update brings it back.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  std::int64_t total_;
  std::string unit_;
  std::int64_t doneBefore_;
  bool isOnTerminal_;
  bool isShown_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point lastDrawn_ = start_;
};

/// `1,234,567`.
[[nodiscard]] std::string withCommas(std::int64_t number);

}  // namespace battleship::ui
