#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <thread>
#include <vector>

#include "battleship/web/http/loop.h"

namespace battleship::web {

/// Threads for one kind of slow work. Each kind has its own, so that no kind waits behind another.
class Workers {
 public:
  /// Runs on a worker, must not throw, and gives what the loop is to do with its result.
  using Job = std::function<Task()>;

  /// Work for the processor is `Low`, so that it yields to the loop.
  enum class Priority : std::uint8_t { Low, Normal };

  Workers(Loop& loop, std::size_t threads, Priority priority = Priority::Low)
      : loop_(loop), mostThreads_(threads), priority_(priority) {}
  /// Drops the jobs that wait, and waits for those that run.
  ~Workers();

  void run(Job job);
  [[nodiscard]] std::size_t waiting();
  /// For a long job to look at now and then.
  [[nodiscard]] bool isStopping() const { return isStopping_; }

 private:
  void work();

  Loop& loop_;
  std::size_t mostThreads_;
  Priority priority_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> jobs_;
  std::size_t idle_ = 0;
  std::atomic<bool> isStopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace battleship::web
