#pragma once

#include <utility>

namespace battleship {

/// While one of these exists, the long searches on its thread call `check` every few milliseconds,
/// which may throw to end them. A search that is not ended gives the same result as without it.
class InterruptScope {
 public:
  using Check = void (*)();

  explicit InterruptScope(Check check) : outer_(std::exchange(current, check)) {}
  InterruptScope(const InterruptScope&) = delete;
  InterruptScope& operator=(const InterruptScope&) = delete;
  ~InterruptScope() { current = outer_; }

  /// For the searches to call, at a point where they hold no lock.
  static void poll() {
    if (current != nullptr) current();
  }

 private:
  static inline thread_local Check current = nullptr;

  Check outer_;
};

}  // namespace battleship
