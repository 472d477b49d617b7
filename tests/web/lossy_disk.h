#pragma once

#include <condition_variable>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <thread>

namespace battleship::test {

/// Stands between the program and `fsync` and `fdatasync`, and so knows what a power cut would
/// leave: of a file, the bytes that it had when it was last synced, and only if a folder was synced
/// while it had the file's name. One may exist at a time.
class LossyDisk {
 public:
  LossyDisk();
  ~LossyDisk();

  /// Fills `copy` with what would be left of `folder`.
  void cutPower(const std::filesystem::path& folder, const std::filesystem::path& copy);
  /// Syncs of files whose path holds `part` fail from now on. With an empty `part`, none does.
  void failAt(const std::string& part);
  /// The same, but they wait until this is called again.
  void stallAt(const std::string& part);
  /// Whether the thread that made this object has synced a journal.
  [[nodiscard]] bool hasBlockedItsThread();

  /// What the system's calls do while this object exists.
  int sync(int descriptor);

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<std::filesystem::path, std::string> bytes_;
  std::map<std::filesystem::path, std::set<std::filesystem::path>> names_;
  std::string failing_;
  std::string stalling_;
  std::thread::id thread_ = std::this_thread::get_id();
  bool hasBlocked_ = false;
};

}  // namespace battleship::test
