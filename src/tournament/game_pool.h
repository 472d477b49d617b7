#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <map>
#include <mutex>

#include "battleship/tournament/recorder.h"
#include "battleship/tournament/worker.h"

namespace battleship {

/// Hands games out to threads, and takes them back in game order, so that the files, the figures
/// and the point where a sequential test stops do not depend on which thread was faster.
class GamePool {
 public:
  /// Goes on after the games that `recorder` has.
  GamePool(Worker::Shared& shared, Recorder& recorder);

  /// Returns when the scoreboard is complete or `onProgress` says no. Rethrows a worker's first
  /// exception.
  void run(std::unique_ptr<Worker> firstWorker, int threads,
           const std::function<bool(const TournamentProgress&)>& onProgress);

 private:
  struct Claim {
    std::uint64_t first;
    std::uint64_t count;
  };

  void work(std::unique_ptr<Worker> worker);
  [[nodiscard]] GameEntry play(Worker& worker, std::uint64_t game) const;
  /// At least `wanted` games, if there are so many, and whole series.
  [[nodiscard]] Claim claim(std::uint64_t wanted);
  void submit(PackedGames batch);
  void watch(const std::function<bool(const TournamentProgress&)>& onProgress);
  void stop(std::exception_ptr failure);

  Worker::Shared& shared_;
  const std::uint64_t endGame_;

  std::mutex mutex_;
  std::condition_variable hasRoom_;
  std::condition_variable hasStopped_;
  Recorder& recorder_;
  const Scoreboard& scoreboard_;
  std::uint64_t nextToClaim_;
  std::uint64_t nextToRecord_;
  /// Batches that came back before an earlier one, by their first games.
  std::map<std::uint64_t, PackedGames> waiting_;
  std::exception_ptr failure_;
};

}  // namespace battleship
