#include "kit/files/text_file.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <iostream>

#include "kit/errors.h"
#include "kit/files/files.h"

namespace kit {

TextFile::TextFile(const std::filesystem::path& path, std::int64_t maxBytes)
    : input_(path == "-" ? std::cin : file_), maxBytes_(maxBytes) {
  std::error_code isUnknown;
  size_ = static_cast<std::int64_t>(std::filesystem::file_size(path, isUnknown));
  if (path != "-") file_.open(path, std::ios::binary);
}

std::optional<std::string_view> TextFile::nextLine() {
  for (;; readBlock()) {
    std::string_view rest = std::string_view(text_).substr(given_);
    if (rest.empty() && input_.eof()) return std::nullopt;
    const std::string_view line = takeLine(rest);
    if (line.size() > kMaxTypedFileBytes) {
      throw InputError(fmt::format("line {} is longer than the limit of 1 MB", lineNumber_ + 1));
    }
    // Near the end of a block, the line or its ending may go on in the next.
    if (rest.size() < 2 && !input_.eof()) continue;
    given_ = text_.size() - rest.size();
    ++lineNumber_;
    return line;
  }
}

void TextFile::readBlock() {
  std::string block(65'536, '\0');
  if (!input_.read(block.data(), std::ssize(block)) && !input_.eof()) {
    throw InputError(fmt::format("cannot read it: {}", std::strerror(errno)));
  }
  bytesRead_ += input_.gcount();
  if (size_ > maxBytes_ || bytesRead_ > maxBytes_) {
    throw InputError(fmt::format("it is too large: the limit is {} MB", maxBytes_ / 1'000'000));
  }
  block.resize(static_cast<std::size_t>(input_.gcount()));
  text_ = text_.substr(given_) + decoder_.decode(block, input_.eof());
  given_ = 0;
}

}  // namespace kit
