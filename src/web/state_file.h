#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>

#include "battleship/web/fields.h"
#include "battleship/web/storage/group_commit.h"
#include "kit/errors.h"
#include "kit/files/journal_file.h"

namespace battleship::web {

/// Runs `use`. A file of the server's that has gone, or was edited, is not the caller's fault.
template <typename Use>
auto withOwnFile(Use use) {
  try {
    return use();
  } catch (const kit::InputError& error) {
    throw std::runtime_error(error.what());
  }
}

/// A state file that will never load, as opposed to one that cannot be read just now.
class DamagedFile : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The journal of a table or an evening. Its owner changes only by a fold of these lines, so a
/// restart ends in the same state. Faults here are never the caller's, so none is an `InputError`.
class StateFile {
 public:
  /// Gets each line, the header first.
  using Fold = std::function<void(const Fields&)>;

  /// It reports its writes to `commit`, which may be null if it is only to be loaded.
  StateFile(std::filesystem::path path, std::string_view format, GroupCommit* commit, Fold fold)
      : path_(std::move(path)), format_(format), commit_(commit), fold_(std::move(fold)) {}

  void create(const kit::Json& header);
  /// Folds the file from its first line. Throws `DamagedFile`, or another error if the file is of a
  /// later release or in use by another server.
  void load();
  /// Gives up the lock on the file. Only `load` opens it again.
  void close() { writer_.reset(); }
  /// Writes the line, and then folds it.
  void append(const kit::Json& line);
  /// Marks the file as in use now, which is how a restart tells when the server stopped.
  void touch() const;
  void remove() const;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] int lines() const { return lines_; }
  /// As it was before `load`.
  [[nodiscard]] std::chrono::system_clock::time_point lastUsed() const { return lastUsed_; }

 private:
  void fold(std::string_view line);

  std::filesystem::path path_;
  std::string_view format_;
  GroupCommit* commit_;
  Fold fold_;
  std::optional<kit::JournalWriter> writer_;
  int lines_ = 0;
  std::chrono::system_clock::time_point lastUsed_ = std::chrono::system_clock::now();
};

/// Whether a journal was begun at `path`. Removes one that a crash left without its first line.
[[nodiscard]] bool isBegun(const std::filesystem::path& path);

}  // namespace battleship::web
