#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "battleship/table/view.h"

namespace battleship::table {

/// The time that one side has for one move. It stands still while a link is down.
class TurnClock {
 public:
  void start(Side side, std::chrono::milliseconds limit, Time now) {
    side_ = side;
    limit_ = limit;
    began_ = now;
    if (pausedAt_) pausedAt_ = now;
  }
  void stop() { limit_.reset(); }

  /// The time from `since`, which may be past, until `resume` counts against nobody.
  void pause(Time since) { pausedAt_ = pausedAt_.value_or(std::max(since, began_)); }
  void resume(Time now) {
    began_ += now - pausedAt_.value_or(now);
    pausedAt_.reset();
  }
  void setUsed(Time::duration used, Time now) { began_ = now - used; }

  /// Whether a move is being timed, though the clock may be paused.
  [[nodiscard]] bool isSet() const { return limit_.has_value(); }
  [[nodiscard]] Side side() const { return side_; }
  [[nodiscard]] Time::duration used(Time now) const { return pausedAt_.value_or(now) - began_; }
  /// Nothing unless it is running.
  [[nodiscard]] std::optional<Time> deadline() const {
    return limit_ && !pausedAt_ ? std::optional(began_ + *limit_) : std::nullopt;
  }

 private:
  Side side_ = Side::A;
  std::optional<std::chrono::milliseconds> limit_;
  Time began_;
  std::optional<Time> pausedAt_;
};

}  // namespace battleship::table
