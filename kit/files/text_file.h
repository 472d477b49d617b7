#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

#include "kit/unicode/decoding.h"

namespace kit {

/// The lines of a text file of any size, read a block at a time. `-` is standard input.
class TextFile {
 public:
  TextFile(const std::filesystem::path& path, std::int64_t maxBytes);

  /// Valid until the next call. Nothing at the end. Throws `InputError`, without the file's name,
  /// if it cannot be read, has more than `maxBytes`, or has a line of over 1 MB.
  [[nodiscard]] std::optional<std::string_view> nextLine();
  /// Of the line that `nextLine` gave last, from 1.
  [[nodiscard]] int lineNumber() const { return lineNumber_; }

 private:
  void readBlock();

  std::ifstream file_;
  std::istream& input_;
  Decoder decoder_;
  std::int64_t maxBytes_;
  /// The file's size where that is known, so that a huge one is refused at once.
  std::int64_t size_ = 0;
  std::int64_t bytesRead_ = 0;
  int lineNumber_ = 0;
  std::string text_;
  std::size_t given_ = 0;
};

}  // namespace kit
