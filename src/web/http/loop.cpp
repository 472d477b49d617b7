#include "battleship/web/http/loop.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <algorithm>
#include <array>
#include <system_error>

namespace battleship::web {

Loop::Loop() : bell_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  if (!bell_.isOpen()) throw std::system_error(errno, std::generic_category(), "eventfd");
}

void Loop::post(Task task, Clock::duration delay) {
  {
    const std::lock_guard lock(mutex_);
    tasks_.emplace(Clock::now() + delay, std::move(task));
  }
  eventfd_write(bell_.get(), 1);
}

void Loop::run() {
  for (const Clock::time_point now = Clock::now();;) {
    std::unique_lock lock(mutex_);
    if (tasks_.empty() || tasks_.begin()->first > now) return;
    const Task task = std::move(tasks_.extract(tasks_.begin()).mapped());
    lock.unlock();
    task();
  }
}

void Loop::wait(int other, std::chrono::milliseconds patience) {
  using std::chrono::milliseconds;
  if (const std::lock_guard lock(mutex_); !tasks_.empty()) {
    const auto untilDue = std::chrono::ceil<milliseconds>(tasks_.begin()->first - Clock::now());
    patience = std::clamp(untilDue, milliseconds(0), patience);
  }
  std::array<pollfd, 2> watched{{{bell_.get(), POLLIN, 0}, {other, POLLIN, 0}}};
  poll(watched.data(), watched.size(), static_cast<int>(patience.count()));
  eventfd_t rings = 0;
  if (watched[0].revents != 0) eventfd_read(bell_.get(), &rings);
}

}  // namespace battleship::web
