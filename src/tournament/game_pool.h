#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <map>
#include <mutex>

#include "battleship/tournament/tally.h"
#include "battleship/tournament/worker.h"

namespace battleship {

/// Hands games out to threads, and takes them back in game order, so that the files, the figures
/// and the point where a sequential test stops do not depend on which thread was faster.
class GamePool {
 public:
  /// Goes on after the games that `tally` has. `writer` may be null.
  GamePool(Worker::Shared& shared, Tally& tally, FolderWriter* writer);

  /// Returns when the tally is complete or `goOn` says no. Rethrows a worker's first exception.
  void run(std::unique_ptr<Worker> firstWorker, int threads,
           const std::function<bool(const TournamentProgress&)>& goOn);

 private:
  struct Claim {
    std::uint64_t first;
    std::uint64_t count;
  };

  void work(std::unique_ptr<Worker> worker);
  void playBatches(Worker& worker);
  [[nodiscard]] Claim claim(std::uint64_t wanted);
  void hand(std::uint64_t first, GameBatch batch);
  void watch(const std::function<bool(const TournamentProgress&)>& goOn);
  void stop(std::exception_ptr failure);

  Worker::Shared& shared_;
  const std::uint64_t endGame_;

  std::mutex mutex_;
  std::condition_variable hasRoom_;
  std::condition_variable hasStopped_;
  Tally& tally_;
  FolderWriter* writer_;
  std::uint64_t nextToClaim_;
  std::uint64_t nextToRecord_;
  /// Batches that came back before an earlier one, by their first games.
  std::map<std::uint64_t, GameBatch> waiting_;
  std::exception_ptr failure_;
};

}  // namespace battleship
