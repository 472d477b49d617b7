#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "battleship/record/files.h"

namespace battleship {

/// The lines of a text file as `decodeLines` gives them, but read a block at a time.
class LineReader {
 public:
  /// `-` is standard input. This and `next` throw `InputError`, without the file's name, if it
  /// cannot be read, has more than `maxBytes`, or has a line longer than `kMaxTypedFileBytes`.
  LineReader(const std::filesystem::path& path, std::int64_t maxBytes);

  /// Nothing at the end.
  [[nodiscard]] std::optional<std::string> next();
  /// Of the line that `next` gave last, from 1.
  [[nodiscard]] std::int64_t lineNumber() const { return lineNumber_; }

 private:
  void refuseIfOverLimit(std::int64_t bytes) const;
  void readBlock();
  [[nodiscard]] std::string decodeBlock();

  Descriptor file_;
  std::int64_t maxBytes_;
  std::int64_t bytesRead_ = 0;
  bool isAtEnd_ = false;
  /// The first bytes of a UTF-16 or UTF-32 file, which tell the encoding of every block.
  std::optional<std::string> wideStart_;
  std::string undecoded_;
  std::string partialLine_;
  std::vector<std::string> lines_;
  std::size_t linesGiven_ = 0;
  std::int64_t lineNumber_ = 0;
};

}  // namespace battleship
