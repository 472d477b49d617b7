#include "battleship/web/asio_scheduler.h"

#include <unistd.h>

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>
#include <csignal>
#include <list>
#include <map>
#include <tuple>
#include <utility>

namespace battleship::web {
namespace {

void prepareWorker(const api::Pool& pool) {
  thread_local bool isPrepared = false;
  if (std::exchange(isPrepared, true)) return;
  // A signal must not interrupt a sync, or a wait for a bot.
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);
  // On Linux this holds for the calling thread alone.
  if (pool.isLowPriority) std::ignore = nice(10);
}

}  // namespace

struct AsioScheduler::Parts {
  std::list<asio::steady_timer> timers;
  std::map<const api::Pool*, asio::thread_pool> pools;
};

AsioScheduler::AsioScheduler(asio::io_context& context)
    : context_(context), parts_(std::make_unique<Parts>()) {}

AsioScheduler::~AsioScheduler() { stop(); }

void AsioScheduler::post(api::Task task, api::Duration delay) {
  if (delay <= api::Duration{}) {
    return asio::post(context_, [isStopping = isStopping_, task = std::move(task)] {
      if (!*isStopping) task();
    });
  }
  const auto timer = parts_->timers.emplace(parts_->timers.end(), context_, delay);
  timer->async_wait([this, timer, isStopping = isStopping_, task = std::move(task)](auto) {
    if (*isStopping) return;
    parts_->timers.erase(timer);
    task();
  });
}

void AsioScheduler::run(const api::Pool& pool, Job job) {
  if (isStopping()) return;
  asio::thread_pool& workers = parts_->pools.try_emplace(&pool, pool.threads).first->second;
  asio::post(workers, [this, &pool, job = std::move(job)]() mutable {
    prepareWorker(pool);
    api::Task then = job();
    post([then = std::move(then), job = std::exchange(job, nullptr)] { then(); }, {});
  });
}

void AsioScheduler::stop() {
  *isStopping_ = true;
  for (auto& [pool, workers] : parts_->pools) workers.stop();
  parts_->pools.clear();
  parts_->timers.clear();
}

}  // namespace battleship::web
