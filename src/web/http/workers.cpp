#include "battleship/web/http/workers.h"

#include <unistd.h>

#include <tuple>
#include <utility>

namespace battleship::web {

Workers::~Workers() {
  {
    const std::lock_guard lock(mutex_);
    isStopping_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Workers::run(Job job) {
  const std::lock_guard lock(mutex_);
  if (jobs_.size() >= idle_ && threads_.size() < mostThreads_) {
    threads_.emplace_back([this] { work(); });
  }
  jobs_.push_back(std::move(job));
  changed_.notify_one();
}

std::size_t Workers::waiting() {
  const std::lock_guard lock(mutex_);
  return jobs_.size();
}

void Workers::work() {
  // On Linux this holds for the calling thread alone.
  if (priority_ == Priority::Low) std::ignore = nice(10);
  for (std::unique_lock lock(mutex_);; lock.lock()) {
    ++idle_;
    changed_.wait(lock, [this] { return isStopping_ || !jobs_.empty(); });
    --idle_;
    if (isStopping_) return;
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    Task then = job();
    // What the job holds may belong to the loop, so it is let go of there.
    loop_.post([then = std::move(then), job = std::exchange(job, nullptr)] { then(); });
  }
}

}  // namespace battleship::web
