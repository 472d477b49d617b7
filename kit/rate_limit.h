#pragma once

#include <algorithm>
#include <chrono>

namespace kit {

/// Allows a burst of events at once, and then one for each interval.
class RateLimit {
 public:
  using Time = std::chrono::steady_clock::time_point;

  RateLimit(int burst, std::chrono::milliseconds interval)
      : interval_(interval), credit_(interval * (burst - 1)) {}

  [[nodiscard]] bool allows(Time now) {
    if (paidUntil_ > now + credit_) return false;
    paidUntil_ = std::max(paidUntil_, now) + interval_;
    return true;
  }

 private:
  std::chrono::milliseconds interval_;
  std::chrono::milliseconds credit_;
  Time paidUntil_ = Time::min();
};

}  // namespace kit
