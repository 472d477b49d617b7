#pragma once

#include <string>
#include <vector>

#include "battleship/api/storage/group_commit.h"
#include "kit/data/journal.h"

namespace battleship::api {

/// A journal in `Storage`, whose writes a `GroupCommit` makes durable. A failure to read or write
/// is a `std::runtime_error`, and leaves the file as it was.
class StoredJournal {
 public:
  StoredJournal(Storage& storage, GroupCommit& commit, std::string name)
      : storage_(&storage), commit_(&commit), name_(std::move(name)) {}

  void create(const kit::Json& header);
  /// Closes it, and reads it from its first line. A missing file has no lines.
  [[nodiscard]] kit::Journal read();
  /// Opens it to go on after `journal`, which `read` has just given, and drops a torn end.
  void reopen(const kit::Journal& journal);
  /// Writes all of the lines, or none.
  void append(const std::vector<kit::Json>& lines);
  /// Gives up the lock on the file.
  void close() { writer_ = nullptr; }

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool isOpen() const { return writer_ != nullptr; }
  /// The file as this object last read or wrote it.
  [[nodiscard]] const Storage::Stamp& stamp() const { return stamp_; }
  /// Whether something else has changed or removed the file since then.
  [[nodiscard]] bool isStale() const { return storage_->stampOf(name_) != stamp_; }

 private:
  void noteStamp() { stamp_ = storage_->stampOf(name_).value_or(Storage::Stamp{}); }

  Storage* storage_;
  GroupCommit* commit_;
  std::string name_;
  Storage::Writer writer_;
  Storage::Stamp stamp_;
  kit::Digest chain_{};
  bool isTorn_ = false;
};

/// Whether a journal of that name was begun. Removes one that a crash left without its first line.
[[nodiscard]] bool isBegun(Storage& storage, const std::string& name);

}  // namespace battleship::api
