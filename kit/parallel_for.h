#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>

namespace kit {

/// A loop whose steps may run in any order. It starts no thread itself, so code that takes one
/// also runs where there are none. By default it runs the steps in order; `onThreads` in
/// kit/process/threads.h makes one that shares them out.
struct ParallelFor {
  using Work = std::function<void(std::size_t worker)>;
  using Progress = std::function<void(std::size_t done, std::size_t count)>;

  /// The calling thread is told after each of its steps. It may throw to stop the loop.
  Progress progress{};
  std::size_t workers = 1;
  /// Runs `work` once for each worker, all at the same time, with worker 0 on the calling thread.
  void (*runWorkers)(std::size_t count, const Work& work) = nullptr;

  /// Calls `step(index, worker)` for each index below `count`. A worker runs one step at a time.
  void operator()(std::size_t count, const auto& step) const {
    // Workers claim many small steps at once, so that they rarely meet at the counter.
    const std::size_t portion = std::max<std::size_t>(1, count / workers / 256);
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    const Work work = [&](std::size_t worker) {
      try {
        for (std::size_t first = 0; (first = next.fetch_add(portion)) < count;) {
          const std::size_t end = std::min(count, first + portion);
          for (std::size_t index = first; index < end; ++index) step(index, worker);
          if (progress) done += end - first;
          if (progress && worker == 0) progress(done, count);
        }
      } catch (...) {
        next = count;  // The other workers stop too.
        throw;
      }
    };
    if (std::min(workers, count) <= 1) return work(0);
    runWorkers(std::min(workers, count), work);
  }
};

}  // namespace kit
