#pragma once

#include <atomic>
#include <memory>

#include "battleship/api/environment.h"

namespace asio {
class io_context;
}

namespace battleship::web {

/// The routes' loop on an `io_context` that one thread runs, and their pools as Asio's. A pool's
/// threads start with its first job.
class AsioScheduler final : public api::Scheduler {
 public:
  explicit AsioScheduler(asio::io_context& context);
  ~AsioScheduler() override;

  [[nodiscard]] api::Time now() const override { return std::chrono::steady_clock::now(); }
  [[nodiscard]] api::Date date() const override { return std::chrono::system_clock::now(); }
  void post(api::Task task, api::Duration delay) override;
  void run(const api::Pool& pool, Job job) override;
  [[nodiscard]] bool isStopping() const override { return *isStopping_; }

  /// Waits for the jobs that are running. No other job or task runs after that, though the context
  /// may run on.
  void stop();
  [[nodiscard]] asio::io_context& context() const { return context_; }

 private:
  struct Parts;

  asio::io_context& context_;
  /// The context's handlers share this, since they may outlive the scheduler.
  std::shared_ptr<std::atomic<bool>> isStopping_ = std::make_shared<std::atomic<bool>>(false);
  std::unique_ptr<Parts> parts_;
};

}  // namespace battleship::web
