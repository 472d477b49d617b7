#include "battleship/tournament/game_pool.h"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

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

GamePool::GamePool(Worker::Shared& shared, Recorder& recorder)
    : shared_(shared),
      endGame_(shared.plan.endGame()),
      recorder_(recorder),
      scoreboard_(recorder.scoreboard()),
      nextToClaim_(shared.plan.firstGame() + scoreboard_.progress().games),
      nextToRecord_(nextToClaim_) {}

void GamePool::run(std::unique_ptr<Worker> firstWorker, int threads,
                   const std::function<bool(const TournamentProgress&)>& onProgress) {
  if (!onProgress(scoreboard_.progress()) || scoreboard_.isComplete()) return;
  std::vector<std::thread> running;
  try {
    running.emplace_back(&GamePool::work, this, std::move(firstWorker));
    while (std::ssize(running) < threads) {
      running.emplace_back(&GamePool::work, this, std::make_unique<Worker>(shared_));
    }
    watch(onProgress);
    stop(nullptr);
  } catch (...) {
    stop(std::current_exception());
  }
  for (std::thread& thread : running) thread.join();
  if (failure_) std::rethrow_exception(failure_);
}

void GamePool::work(std::unique_ptr<Worker> worker) try {
  for (std::uint64_t wanted = 1;;) {
    const Claim games = claim(wanted);
    if (games.count == 0) return;
    // Where the start of a series was kept, its players first make up the memory that they lost.
    const std::uint64_t seriesStart = games.first - shared_.plan.slotOf(games.first).place;
    for (std::uint64_t game = seriesStart; game < games.first && !shared_.stop; ++game)
      (void)play(*worker, game);
    const auto start = Clock::now();
    auto due = start + 2 * kBatchTime;
    PackedGames batch;
    for (std::uint64_t game = games.first; game < games.first + games.count; ++game) {
      if (shared_.stop) return;
      batch.add(play(*worker, game));
      // A series or a slow bot must not hold back the games that are done.
      if (Clock::now() > due) {
        submit(std::exchange(batch, {}));
        due = Clock::now() + kBatchTime;
      }
    }
    // A batch grows slowly and shrinks at once, since the next pairing may be far slower.
    const auto took = std::max(Clock::now() - start, Clock::duration(1));
    const auto fitting = static_cast<std::uint64_t>(kBatchTime * std::int64_t(games.count) / took);
    wanted = std::clamp<std::uint64_t>(fitting, 1, std::min(kMaxBatch, wanted + 1 + wanted / 4));
    submit(std::move(batch));
  }
} catch (const Cancelled&) {
  // The game that was given up is played again if the run is resumed.
} catch (...) {
  stop(std::current_exception());
}

GameEntry GamePool::play(Worker& worker, std::uint64_t game) const {
  if (shared_.plan.settings().retireAfter > 0) {
    // The recorder fills in the rest.
    const Pairing players = shared_.plan.playersOf(game);
    if (recorder_.retirement().retiredSide(players)) return {{game, players, {}, {}}, {}, {}};
  }
  return worker.play(game);
}

GamePool::Claim GamePool::claim(std::uint64_t wanted) {
  std::unique_lock lock(mutex_);
  hasRoom_.wait(lock, [&] { return shared_.stop || nextToClaim_ - nextToRecord_ < kMaxLead; });
  Claim games{nextToClaim_, shared_.stop ? 0 : std::min(wanted, endGame_ - nextToClaim_)};
  if (games.count > 0) {
    const Slot last = shared_.plan.slotOf(games.first + games.count - 1);
    games.count += last.length - 1 - last.place;
  }
  nextToClaim_ += games.count;
  return games;
}

void GamePool::submit(PackedGames batch) {
  if (batch.size() == 0) return;
  const std::uint64_t first = batch[0].row.number;
  const std::lock_guard lock(mutex_);
  waiting_.emplace(first, std::move(batch));
  while (const auto next = waiting_.extract(nextToRecord_)) {
    const PackedGames& games = next.mapped();
    for (std::size_t index = 0; index < games.size() && !scoreboard_.isComplete(); ++index) {
      recorder_.add(games[index]);
    }
    // If this throws, the next batch never comes due, so nothing is written after a torn piece.
    recorder_.flush();
    nextToRecord_ += games.size();
  }
  hasRoom_.notify_all();
  if (scoreboard_.isComplete()) hasStopped_.notify_all();
}

void GamePool::watch(const std::function<bool(const TournamentProgress&)>& onProgress) {
  for (;;) {
    std::unique_lock lock(mutex_);
    const auto isOver = [&] { return shared_.stop || scoreboard_.isComplete(); };
    if (hasStopped_.wait_for(lock, kWatchInterval, isOver)) return;
    const TournamentProgress progress = scoreboard_.progress();
    lock.unlock();
    if (!onProgress(progress)) return;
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
