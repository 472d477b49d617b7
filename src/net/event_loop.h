#pragma once

#include <functional>
#include <memory>
#include <thread>

namespace asio {
class io_context;
}

namespace battleship::net {

/// Asio's loop on a thread of its own. What runs on it needs no locks.
class EventLoop {
 public:
  EventLoop();
  ~EventLoop();

  /// It is shared with a name lookup, which may end after the loop has.
  [[nodiscard]] const std::shared_ptr<asio::io_context>& context() const { return context_; }

  /// Gives `task` a moment on the loop before Ctrl-C ends the program.
  void beforeInterrupt(std::function<void()> task);
  void start();
  /// Runs `task` on the thread and waits for it, passing on what it throws.
  void call(const std::function<void()>& task);
  /// Waits until the loop has run out of work. Whatever waits for more must be cancelled first.
  void finish();

 private:
  class Interrupt;

  std::shared_ptr<asio::io_context> context_;
  /// Keeps the loop running while it has nothing to do.
  std::shared_ptr<void> work_;
  std::unique_ptr<Interrupt> interrupt_;
  std::thread thread_;
};

}  // namespace battleship::net
