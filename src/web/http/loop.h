#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <mutex>

#include "kit/files/files.h"

namespace battleship::web {

using Clock = std::chrono::steady_clock;
using Task = std::function<void()>;

/// Tasks for the one thread that serves. All of a server's state belongs to that thread, so it
/// needs no locks; and so no task may take long.
class Loop {
 public:
  Loop();

  /// From any thread.
  void post(Task task, Clock::duration delay = {});

  /// Runs the tasks that are due.
  void run();
  /// Until a task is due, `other` is readable, or `patience` is over.
  void wait(int other, std::chrono::milliseconds patience);

 private:
  std::mutex mutex_;
  std::multimap<Clock::time_point, Task> tasks_;
  kit::Descriptor bell_;
};

}  // namespace battleship::web
