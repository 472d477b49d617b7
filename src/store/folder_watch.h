#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "kit/files/files.h"

namespace battleship::store {

/// Hears from the system which files of a folder were made, removed, or written and closed.
class FolderWatch {
 public:
  /// The names of the files; nothing if any file may have changed.
  using Changes = std::optional<std::set<std::string>>;

  /// Null if the system has no watch to spare.
  [[nodiscard]] static std::unique_ptr<FolderWatch> start(const std::filesystem::path& folder);

  FolderWatch(std::filesystem::path folder, kit::Descriptor events)
      : folder_(std::move(folder)), events_(std::move(events)) {}

  /// Calls `apply` with what has changed since the last call that succeeded. Callers take turns, so
  /// that none goes on before an earlier change has been applied.
  void drain(const std::function<void(const Changes&)>& apply);

 private:
  [[nodiscard]] Changes readEvents();

  std::filesystem::path folder_;
  kit::Descriptor events_;
  std::mutex mutex_;
  /// The system's number for the watch; negative while changes may have been missed.
  int watch_ = -1;
};

}  // namespace battleship::store
