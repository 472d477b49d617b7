#include "kit/terminal/line_input.h"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "kit/errors.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace kit {

bool LineInput::isTerminal() const { return isatty(descriptor_) == 1; }

std::optional<std::string> LineInput::next() {
  while (!wait(-1)) {
  }
  if (!std::exchange(hasLine_, false)) return std::nullopt;
  std::string line = std::exchange(line_, {});
  if (std::exchange(lineBytes_, 0) > kMaxLineBytes) {
    throw InputError(fmt::format("that line is too long: the limit is {} bytes", kMaxLineBytes));
  }
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
  return std::string(trim(line));
}

bool LineInput::wait(int other, std::optional<std::chrono::milliseconds> limit) {
  while (!hasLine_ && !hasEnded_) {
    std::array<pollfd, 2> watched{{{descriptor_, POLLIN, 0}, {other, POLLIN, 0}}};
    poll(watched.data(), watched.size(), limit ? static_cast<int>(limit->count()) : -1);
    if (watched[0].revents == 0 || watched[1].revents != 0) return false;
    readByte();
  }
  return true;
}

void LineInput::readByte() {
  char byte = 0;
  const ssize_t got = read(descriptor_, &byte, 1);
  if (got < 0 && (errno == EINTR || errno == EAGAIN)) return;
  // Input with no line break in so many bytes is nobody's typing, and may never end.
  hasEnded_ = got <= 0 || lineBytes_ > kMaxTypedFileBytes;
  hasLine_ = hasEnded_ ? lineBytes_ > 0 : byte == '\n';
  if (!hasLine_ && !hasEnded_ && ++lineBytes_ <= kMaxLineBytes) line_ += byte;
}

void requireAtMost(std::size_t characters, std::string_view text) {
  if (const std::size_t typed = widen(text).size(); typed > characters) {
    throw InputError(fmt::format("that is {} characters, and the limit is {}", typed, characters));
  }
}

TypedCommand::TypedCommand(std::string_view line) {
  line = trim(line);
  const std::string_view first = line.substr(0, line.find_first_of(" \t"));
  word = toLower(first);
  rest = trim(line.substr(first.size()));
}

bool TypedCommand::isAnyOf(std::initializer_list<std::string_view> words) const {
  return std::find(words.begin(), words.end(), word) != words.end();
}

}  // namespace kit
