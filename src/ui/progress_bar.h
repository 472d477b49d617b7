#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace battleship::ui {

/// `[######--------------]  30%  3,000/10,000 games  0:12 left` on standard error, if that is a
/// terminal and the job is not over in a moment. It is wiped when it goes. For one thread at a
/// time.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  /// Call it as often as you like: it redraws ten times a second at most. `unit` is a plural, such
  /// as `games`, and `note` follows the time left. That is estimated from the unit's first update.
  void update(std::uint64_t done, std::uint64_t total, std::string_view unit,
              const std::string& note = {});
  /// Wipes the line, so that a message can be printed. The next update brings it back.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  std::string unit_;
  std::uint64_t doneAtStart_ = 0;
  bool isShown_ = false;
  Clock::time_point start_;
  Clock::time_point lastDrawn_ = Clock::now();
};

}  // namespace battleship::ui
