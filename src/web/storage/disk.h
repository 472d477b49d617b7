#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "battleship/web/http/workers.h"
#include "battleship/web/options.h"

namespace battleship::web {

/// The slow work on a server's folder, done on other threads than the loop's: syncing its files,
/// and measuring its size.
class Disk {
 public:
  struct File {
    std::filesystem::path path;
    /// False for a file that has been removed.
    bool syncsData = true;
    bool syncsName = true;
  };

  /// Gets the cause of a failure, or an empty text. It is called on the loop.
  using Done = std::function<void(const std::string& failure)>;

  Disk(Loop& loop, const Options& options);

  /// Syncs the files in their order. Groups do not wait for each other, so the file system can
  /// commit those of many matches together.
  void sync(std::vector<File> files, Done done);

  /// Measures the folder before it returns, so it is for a server that does not serve yet.
  void measureNow();
  /// Measures it in the background, if the last measurement is old. That finds what other programs
  /// have added, and what the operator has moved away.
  void measureIfDue();
  void countWritten(std::uintmax_t bytes) { written_ += bytes; }
  /// Throws `Refusal` if the folder has reached its limit.
  void requireRoom();

  [[nodiscard]] Loop& loop() const { return loop_; }

 private:
  [[nodiscard]] bool isFull() const { return measured_ + written_ >= options_.limits.diskBytes; }

  Loop& loop_;
  const Options& options_;
  std::uintmax_t measured_ = 0;
  /// Since the last measurement began.
  std::uintmax_t written_ = 0;
  Clock::time_point measuredAt_ = Clock::now();
  bool isMeasuring_ = false;
  bool hasWarned_ = false;
  Workers syncPool_;
  Workers measurePool_;
};

}  // namespace battleship::web
