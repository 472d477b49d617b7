#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "battleship/store/sqlite.h"

namespace battleship::store {

/// The SQLite database of a data folder. Any number of threads and processes may use it at once.
/// The file is opened, and made if need be, at the first use; a use that fails throws
/// `DatabaseError`, and the next one tries again.
class Database {
 public:
  using Lease = std::unique_ptr<Connection, std::function<void(Connection*)>>;

  explicit Database(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// A connection that is the caller's alone until the lease ends. Reading never waits for a writer.
  [[nodiscard]] Lease connect();

  /// Where the logs are.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] std::filesystem::path file() const;

 private:
  [[nodiscard]] std::unique_ptr<Connection> takeIdle();

  std::filesystem::path folder_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Connection>> idle_;
};

}  // namespace battleship::store
