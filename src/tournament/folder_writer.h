#pragma once

#include <chrono>
#include <filesystem>
#include <string>

#include "battleship/tournament/folder_reader.h"
#include "kit/files/files.h"

namespace battleship {

/// A file that only grows, through a buffer. It is made when it first gets bytes.
class GrowingFile {
 public:
  /// Cuts the file, if it is there, to `size`.
  GrowingFile(std::filesystem::path path, std::uint64_t size);

  [[nodiscard]] std::string& buffer() { return buffer_; }
  void flush();
  /// Flushes, and waits for the disk.
  void sync();

 private:
  std::filesystem::path path_;
  kit::Descriptor file_;
  std::string buffer_;
};

/// Makes `folder` if need be, and keeps other runs out of it until the result is closed or the
/// process ends. Throws `InputError` if another run has it.
[[nodiscard]] kit::Descriptor lockFolder(const std::filesystem::path& folder);

/// Throws `InputError` if a run in `folder` would overwrite something. `advice` ends the message.
void requireUnused(const std::filesystem::path& folder, std::string_view advice);

/// Puts the first so many `games` of a `games.csv` that a spreadsheet has saved back into our own
/// bytes. Returns its size.
std::uint64_t restoreGamesFile(const Plan& plan, std::uint64_t games);

/// Adds games to a folder, so that it can be resumed wherever the process dies.
class FolderWriter {
 public:
  /// Goes on after the bytes that are `kept`.
  FolderWriter(const Plan& plan, const FileSizes& kept);

  void add(const GameEntry& game);
  /// Syncs too, now and then.
  void flush();
  void sync();

 private:
  GamesCsv csv_;
  GrowingFile games_;
  GrowingFile moves_;
  GrowingFile forfeits_;
  std::chrono::steady_clock::time_point nextSync_;
};

}  // namespace battleship
