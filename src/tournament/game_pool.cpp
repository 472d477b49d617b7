#include "battleship/tournament/game_pool.h"

#include <algorithm>
#include <chrono>
#include <thread>

namespace battleship {
namespace {

using Clock = std::chrono::steady_clock;

/// Long enough to make the lock and the writes cheap, short enough that a kill loses little.
constexpr std::chrono::milliseconds kBatchTime{10};
constexpr std::uint64_t kMaxBatch = 512;
/// How far the others may run ahead of one slow game. It bounds the memory.
constexpr std::uint64_t kMaxLead = 32'768;
constexpr std::chrono::milliseconds kWatchInterval{50};

}  // namespace

GamePool::GamePool(Worker::Shared& shared, Tally& tally, FolderWriter* writer)
    : shared_(shared),
      endGame_(shared.plan.endGame()),
      tally_(tally),
      writer_(writer),
      nextToClaim_(shared.plan.firstGame() + tally.progress().games),
      nextToRecord_(nextToClaim_) {}

void GamePool::run(std::unique_ptr<Worker> firstWorker, int threads,
                   const std::function<bool(const TournamentProgress&)>& goOn) {
  if (!goOn(tally_.progress()) || tally_.isComplete()) return;
  std::vector<std::thread> running;
  try {
    running.emplace_back(&GamePool::work, this, std::move(firstWorker));
    while (std::ssize(running) < threads) {
      running.emplace_back(&GamePool::work, this, std::make_unique<Worker>(shared_));
    }
    watch(goOn);
    stop(nullptr);
  } catch (...) {
    stop(std::current_exception());
  }
  for (std::thread& thread : running) thread.join();
  if (failure_) std::rethrow_exception(failure_);
}

void GamePool::work(std::unique_ptr<Worker> worker) {
  try {
    playBatches(*worker);
  } catch (const Cancelled&) {
    // The game that was given up is played again if the run is resumed.
  } catch (...) {
    stop(std::current_exception());
  }
}

void GamePool::playBatches(Worker& worker) {
  for (std::uint64_t wanted = 1;;) {
    const Claim games = claim(wanted);
    if (games.count == 0) return;
    const auto start = Clock::now();
    GameBatch batch;
    for (std::uint64_t game = games.first; game < games.first + games.count; ++game) {
      if (shared_.stop) return;
      batch.add(worker.play(game));
    }
    // A batch grows slowly and shrinks at once, since the next pairing may be far slower.
    const auto took = std::max(Clock::now() - start, Clock::duration(1));
    const auto fitting = static_cast<std::uint64_t>(kBatchTime * std::int64_t(games.count) / took);
    wanted = std::clamp<std::uint64_t>(fitting, 1, std::min(kMaxBatch, wanted + 1 + wanted / 4));
    hand(games.first, std::move(batch));
  }
}

GamePool::Claim GamePool::claim(std::uint64_t wanted) {
  std::unique_lock lock(mutex_);
  hasRoom_.wait(lock, [&] { return shared_.stop || nextToClaim_ - nextToRecord_ < kMaxLead; });
  const Claim games{nextToClaim_, shared_.stop ? 0 : std::min(wanted, endGame_ - nextToClaim_)};
  nextToClaim_ += games.count;
  return games;
}

void GamePool::hand(std::uint64_t first, GameBatch batch) {
  const std::lock_guard lock(mutex_);
  waiting_.emplace(first, std::move(batch));
  while (const auto next = waiting_.extract(nextToRecord_)) {
    const GameBatch& games = next.mapped();
    for (std::size_t index = 0; index < games.size() && !tally_.isComplete(); ++index) {
      tally_.add(games[index]);
      if (writer_ != nullptr) writer_->add(games[index]);
    }
    // If this throws, the next batch never comes due, so nothing is written after a torn piece.
    if (writer_ != nullptr) writer_->flush();
    nextToRecord_ += games.size();
  }
  hasRoom_.notify_all();
  if (tally_.isComplete()) hasStopped_.notify_all();
}

void GamePool::watch(const std::function<bool(const TournamentProgress&)>& goOn) {
  for (;;) {
    std::unique_lock lock(mutex_);
    const auto isOver = [&] { return shared_.stop || tally_.isComplete(); };
    if (hasStopped_.wait_for(lock, kWatchInterval, isOver)) return;
    const TournamentProgress progress = tally_.progress();
    lock.unlock();
    if (!goOn(progress)) return;
  }
}

void GamePool::stop(std::exception_ptr failure) {
  const std::lock_guard lock(mutex_);
  if (!failure_) failure_ = std::move(failure);
  shared_.stop = true;
  hasRoom_.notify_all();
  hasStopped_.notify_all();
}

}  // namespace battleship
