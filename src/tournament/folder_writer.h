#pragma once

#include <filesystem>
#include <string>

#include "battleship/record/files.h"
#include "battleship/tournament/folder_reader.h"

namespace battleship {

/// A file that only grows, through a buffer. It is made when it first gets bytes.
class GrowingFile {
 public:
  /// Cuts the file, if it is there, to `size`.
  GrowingFile(std::filesystem::path path, std::uint64_t size);

  [[nodiscard]] std::string& buffer() { return buffer_; }
  void flush();

 private:
  std::filesystem::path path_;
  Descriptor file_;
  std::string buffer_;
};

/// Makes `folder` if need be, and keeps other runs out of it until the result is closed or the
/// process ends. Throws `InputError` if another run has it.
[[nodiscard]] Descriptor lockFolder(const std::filesystem::path& folder);

/// Throws `InputError` if a run in `folder` would overwrite something. `advice` ends the message.
void requireUnused(const std::filesystem::path& folder, std::string_view advice);

/// Puts a `games.csv` that a spreadsheet has saved back into our own bytes. Returns its size.
std::uint64_t restoreGamesFile(const std::filesystem::path& folder, const Plan& plan);

/// Adds games to a folder, so that it can be resumed wherever the process dies.
class FolderWriter {
 public:
  /// Goes on after the bytes that are `kept`.
  FolderWriter(const Plan& plan, const FileSizes& kept);

  void add(const GameEntry& game);
  void flush();

 private:
  GamesCsv csv_;
  GrowingFile games_;
  GrowingFile moves_;
  GrowingFile forfeits_;
};

}  // namespace battleship
