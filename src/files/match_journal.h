#pragma once

#include <filesystem>

#include "battleship/record/log_json.h"
#include "kit/files/journal_file.h"

namespace battleship {

/// For resuming. Throws `InputError` if the log has a fault or its end.
[[nodiscard]] MatchRecord readUnfinishedMatch(const std::filesystem::path& path);

/// Writes a match's log as it goes.
class MatchLogWriter {
 public:
  /// Starts a log. Throws `InputError` if the file exists.
  MatchLogWriter(const std::filesystem::path& path, const LogHeader& header);
  /// Goes on with a log. Throws `InputError` if it is damaged or in use.
  explicit MatchLogWriter(const std::filesystem::path& path) : journal_(path) {}

  /// The end is on the disk when this returns.
  void append(const LogEntry& entry);
  /// The same, but any other entry waits in memory for the next `flush`, `append` or `sync`.
  void queue(const LogEntry& entry);
  void flush() { journal_.flush(); }
  void sync() { journal_.sync(); }

  [[nodiscard]] const std::filesystem::path& path() const { return journal_.path(); }
  [[nodiscard]] std::size_t size() const { return journal_.size(); }
  [[nodiscard]] const Digest& chain() const { return journal_.chain(); }

 private:
  kit::JournalWriter journal_;
};

}  // namespace battleship
