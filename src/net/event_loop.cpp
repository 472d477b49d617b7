#include "battleship/net/event_loop.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <asio/post.hpp>
#include <atomic>
#include <csignal>
#include <future>

namespace battleship::net {

using WorkGuard = asio::executor_work_guard<asio::io_context::executor_type>;

/// Asio's own signal handler would return at once, and the screen would go on being drawn.
class EventLoop::Interrupt {
 public:
  Interrupt(asio::io_context& context, std::function<void()> task)
      : event_(context, eventfd(0, EFD_CLOEXEC)), before_(std::signal(SIGINT, handle)) {
    if (before_ == SIG_IGN) std::signal(SIGINT, SIG_IGN);
    eventDescriptor = event_.native_handle();
    event_.async_wait(asio::posix::stream_descriptor::wait_read,
                      [task = std::move(task)](std::error_code cancelled) {
                        if (!cancelled) task();
                      });
  }
  ~Interrupt() { std::signal(SIGINT, before_); }

 private:
  static void handle(int signal) {
    constexpr int kMillisecondsToWait = 100;
    eventfd_write(eventDescriptor, 1);
    poll(nullptr, 0, kMillisecondsToWait);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }

  static inline std::atomic<int> eventDescriptor = -1;
  asio::posix::stream_descriptor event_;
  void (*before_)(int);
};

EventLoop::EventLoop()
    : context_(std::make_shared<asio::io_context>(1)),
      work_(std::make_shared<WorkGuard>(context_->get_executor())) {}

EventLoop::~EventLoop() { finish(); }

void EventLoop::beforeInterrupt(std::function<void()> task) {
  interrupt_ = std::make_unique<Interrupt>(*context_, std::move(task));
}

void EventLoop::start() {
  thread_ = std::thread([this] {
    // Signals are for the thread that has the terminal.
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    context_->run();
  });
}

void EventLoop::call(const std::function<void()>& task) {
  std::packaged_task<void()> packaged(task);
  std::future<void> done = packaged.get_future();
  asio::post(*context_, [owned = std::move(packaged)]() mutable { owned(); });
  done.get();
}

void EventLoop::finish() {
  if (!thread_.joinable()) return;
  call([this] { interrupt_.reset(); });
  work_.reset();
  thread_.join();
}

}  // namespace battleship::net
