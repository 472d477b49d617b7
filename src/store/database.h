#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "battleship/store/folder_watch.h"
#include "battleship/store/sqlite.h"

namespace battleship::store {

/// The SQLite database of a data folder. Any number of threads and processes may use it at once.
/// The file is opened, and made if need be, at the first use; a use that fails throws
/// `DatabaseError`, and the next one tries again.
class Database {
 public:
  using Lease = std::unique_ptr<Connection, std::function<void(Connection*)>>;

  explicit Database(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// A connection that is the caller's alone until the lease ends. Reading never waits for a
  /// writer.
  [[nodiscard]] Lease connect();

  /// Throws if the file cannot be opened, or is damaged in what the logs cannot tell again.
  void check();

  /// Gives `use(*this)`. If the disk is full or read-only, it runs `use` again on a copy in memory.
  template <typename Use>
  auto orCopy(const Use& use) {
    try {
      return use(*this);
    } catch (const DatabaseError& error) {
      if (error.isUnreadable()) throw;
    }
    Database copy(folder_, copyToMemory());
    return use(copy);
  }
  /// An empty one in memory. Like a copy, it has one connection, and keeps nothing.
  [[nodiscard]] static Database inMemory(std::filesystem::path folder);
  [[nodiscard]] bool isInMemory() const { return isInMemory_; }

  /// For a server: from now on the system reports changes to the logs, so none is searched for.
  void watchFolder() { watch_ = FolderWatch::start(folder_); }
  /// Null unless it watches.
  [[nodiscard]] FolderWatch* watch() const { return watch_.get(); }

  /// Where the logs are.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] std::filesystem::path file() const;

 private:
  Database(std::filesystem::path folder, std::unique_ptr<Connection> inMemory);

  [[nodiscard]] std::unique_ptr<Connection> copyToMemory() const;
  [[nodiscard]] std::unique_ptr<Connection> takeIdle();

  std::filesystem::path folder_;
  bool isInMemory_ = false;
  std::unique_ptr<FolderWatch> watch_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Connection>> idle_;
};

}  // namespace battleship::store
