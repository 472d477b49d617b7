#include "battleship/net/frame.h"

namespace battleship::net {
namespace {

constexpr std::size_t kHeaderBytes = 2;
constexpr std::size_t kMaxBacklog = 65'536;

}  // namespace

std::string Frame::encoded() const {
  return PayloadWriter().byte(static_cast<int>(type)).shortText(payload).payload();
}

void FrameReader::feed(std::string_view bytes) {
  buffer_.erase(0, start_);
  start_ = 0;
  if (buffer_.size() > kMaxBacklog) throw Malformed("a flood of messages out of turn");
  buffer_ += bytes;
}

std::optional<Frame> FrameReader::next() {
  PayloadReader waiting(unread());
  if (waiting.rest().size() < kHeaderBytes) return std::nullopt;
  const auto type = static_cast<FrameType>(waiting.byte());
  const std::size_t length = waiting.byte();
  if (waiting.rest().size() < length) return std::nullopt;
  start_ += kHeaderBytes + length;
  return Frame{type, std::string(waiting.text(length))};
}

std::optional<FrameType> FrameReader::nextType() const {
  if (start_ == buffer_.size()) return std::nullopt;
  return static_cast<FrameType>(buffer_[start_]);
}

PayloadWriter& PayloadWriter::integer(std::uint64_t value, std::size_t size) {
  for (; size > 0; --size, value >>= 8) payload_ += static_cast<char>(value & 0xff);
  return *this;
}

PayloadWriter& PayloadWriter::shortText(std::string_view text) {
  if (text.size() > kMaxPayload) throw std::length_error("a payload is too long for its frame");
  return integer(text.size(), 1).text(text);
}

std::uint64_t PayloadReader::integer(std::size_t size) {
  std::uint64_t value = 0;
  const std::string_view parts = text(size);
  while (size > 0) value = value << 8 | static_cast<unsigned char>(parts[--size]);
  return value;
}

std::string_view PayloadReader::text(std::size_t size) {
  if (rest_.size() < size) throw Malformed("a message that is too short");
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return taken;
}

}  // namespace battleship::net
