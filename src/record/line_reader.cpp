#include "battleship/record/line_reader.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "battleship/core/errors.h"
#include "battleship/core/text_decoding.h"

namespace battleship {
namespace {

constexpr std::size_t kBlockBytes = 65'536;
constexpr std::size_t kWidestCharacter = 4;

[[noreturn]] void failToRead() {
  throw InputError(fmt::format("cannot read it: {}", std::strerror(errno)));
}

/// The length of the lines in `text` that are sure to be whole. A `\r` may have more to follow.
std::size_t wholeLinesIn(std::string_view text) {
  const std::size_t lastSure = text.find_last_not_of('\r');
  return lastSure == std::string_view::npos ? 0 : text.find_last_of("\r\n", lastSure) + 1;
}

}  // namespace

LineReader::LineReader(const std::filesystem::path& path, std::int64_t maxBytes)
    : file_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                        : open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      maxBytes_(maxBytes) {
  struct stat status {};
  if (!file_.isOpen() || fstat(file_.get(), &status) != 0) failToRead();
  refuseIfOverLimit(status.st_size);
}

std::optional<std::string> LineReader::next() {
  while (linesGiven_ == lines_.size()) {
    if (isAtEnd_) return std::nullopt;
    readBlock();
    const std::string text = partialLine_ + decodeBlock();
    const std::size_t whole = isAtEnd_ ? text.size() : wholeLinesIn(text);
    partialLine_ = text.substr(whole);
    if (partialLine_.size() > kMaxTypedFileBytes) {
      throw InputError(fmt::format("line {} is longer than the limit of 1 MB", lineNumber_ + 1));
    }
    // The mark keeps text that is decoded already from being taken for another encoding.
    lines_ = decodeLines("\xef\xbb\xbf" + text.substr(0, whole));
    linesGiven_ = 0;
  }
  ++lineNumber_;
  return std::move(lines_[linesGiven_++]);
}

void LineReader::refuseIfOverLimit(std::int64_t bytes) const {
  if (bytes > maxBytes_) {
    throw InputError(fmt::format("it is too large: the limit is {} MB", maxBytes_ / 1'000'000));
  }
}

void LineReader::readBlock() {
  std::size_t filled = undecoded_.size();
  undecoded_.resize(kBlockBytes);
  while (filled < kBlockBytes && !isAtEnd_) {
    const ssize_t got = read(file_.get(), &undecoded_[filled], kBlockBytes - filled);
    if (got < 0 && errno == EINTR) continue;
    if (got < 0) failToRead();
    isAtEnd_ = got == 0;
    filled += static_cast<std::size_t>(got);
    bytesRead_ += got;
  }
  undecoded_.resize(filled);
  refuseIfOverLimit(bytesRead_);
}

std::string LineReader::decodeBlock() {
  std::string bytes = std::move(undecoded_);
  undecoded_.clear();
  if (wideStart_) return decodeText(*wideStart_ + bytes).substr(decodeText(*wideStart_).size());

  const bool isFirst = bytesRead_ <= static_cast<std::int64_t>(kBlockBytes);
  if (isFirst && bytes.find('\0') != std::string::npos) {
    wideStart_ = bytes.substr(0, kWidestCharacter);
  } else if (!isAtEnd_) {
    // The last UTF-8 character may be cut short, so it waits for the next block.
    std::size_t last = bytes.size() - 1;
    while (last > bytes.size() - kWidestCharacter && (bytes[last] & 0xc0) == 0x80) --last;
    undecoded_ = bytes.substr(last);
    bytes.resize(last);
  }
  return decodeText(bytes);
}

}  // namespace battleship
