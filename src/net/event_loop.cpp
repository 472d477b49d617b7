#include "battleship/net/event_loop.h"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <csignal>
#include <future>

namespace battleship::net {

using WorkGuard = asio::executor_work_guard<asio::io_context::executor_type>;

EventLoop::EventLoop()
    : context_(std::make_shared<asio::io_context>(1)),
      work_(std::make_shared<WorkGuard>(context_->get_executor())) {}

EventLoop::~EventLoop() { finish(); }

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
  work_.reset();
  if (thread_.joinable()) thread_.join();
}

}  // namespace battleship::net
