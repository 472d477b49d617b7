#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "kit/data/crypto.h"

namespace battleship::net {

/// The other side did something that ends the match. Errors of our own are other types.
class PeerFault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Bytes that are no message of the protocol. The text fits after "NAME sent".
class Malformed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The base protocol has the first five.
enum class FrameType : std::uint8_t {
  Attack = 0,
  Reply = 1,
  GameId = 2,
  Ready = 3,
  Roll = 4,
  RollReveal = 5,
  Resign = 6,
  Reveal = 7,
  Sign = 8,
  Hint = 9,
  Proof = 16,
  Ping = 17,
  Chat = 18,
  Rematch = 19,
  Done = 20,
  Challenge = 21,
  Error = 22,
  Rules = 23,
  /// From here up, a type that is not known is ignored under the extension.
  FirstIgnorable = 128,
  Clock = FirstIgnorable,
  Leave = 129,
};

inline constexpr std::size_t kMaxPayload = 255;

struct Frame {
  FrameType type;
  std::string payload;

  /// `TYPE | LENGTH | payload`.
  [[nodiscard]] std::string encoded() const;

  friend bool operator==(const Frame&, const Frame&) = default;
};

/// Cuts a stream of bytes into frames, wherever the network split or joined them.
class FrameReader {
 public:
  /// Throws `Malformed` once far more is waiting than an honest peer ever sends ahead.
  void feed(std::string_view bytes);
  [[nodiscard]] std::optional<Frame> next();
  /// The next frame's type, known from its first byte.
  [[nodiscard]] std::optional<FrameType> nextType() const;
  [[nodiscard]] std::string_view unread() const { return std::string_view(buffer_).substr(start_); }

 private:
  std::string buffer_;
  std::size_t start_ = 0;
};

/// Builds a payload. Integers are little-endian.
class PayloadWriter {
 public:
  PayloadWriter& integer(std::uint64_t value, std::size_t size);
  PayloadWriter& byte(int value) { return integer(static_cast<std::uint64_t>(value), 1); }
  PayloadWriter& bytes(kit::ByteView bytes) {
    return text(std::string(bytes.begin(), bytes.end()));
  }
  PayloadWriter& text(std::string_view text) {
    payload_ += text;
    return *this;
  }
  /// A length byte, then the text.
  PayloadWriter& shortText(std::string_view text);

  [[nodiscard]] const std::string& payload() const { return payload_; }
  [[nodiscard]] Frame frame(FrameType type) const { return {type, payload_}; }

 private:
  std::string payload_;
};

/// Takes a payload apart, and throws `Malformed` if it is too short. A tail may be left unread.
class PayloadReader {
 public:
  explicit PayloadReader(std::string_view payload) : rest_(payload) {}

  std::uint64_t integer(std::size_t size);
  std::uint8_t byte() { return static_cast<std::uint8_t>(integer(1)); }
  std::uint16_t u16() { return static_cast<std::uint16_t>(integer(2)); }
  std::uint32_t u32() { return static_cast<std::uint32_t>(integer(4)); }
  std::string_view text(std::size_t size);
  std::string_view shortText() { return text(byte()); }
  template <typename Bytes>
  Bytes bytes() {
    Bytes value{};
    for (std::uint8_t& part : value) part = byte();
    return value;
  }

  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
};

}  // namespace battleship::net
