#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "battleship/net/frame.h"
#include "battleship/record/log_entry.h"

namespace battleship::net {

/// A record was altered, dropped, moved or repeated. Anyone on the way can cause that, so it is no
/// fault of the peer.
class BadRecord : public std::runtime_error {
 public:
  BadRecord() : std::runtime_error("its traffic was altered on the way") {}
};

/// The frames of one connection, in both directions. They travel in the clear until `encrypt` is
/// called, and in encrypted records from then on.
class Channel {
 public:
  /// Covers every frame that has not yet been read or queued. Throws as `feed` does.
  void encrypt(const PerSide<Secret>& keys, Side own);

  /// Throws `BadRecord`, after which the channel is of no more use, or `Malformed` for a flood.
  void feed(std::string_view bytes);
  [[nodiscard]] std::optional<Frame> next() { return frames_.next(); }
  [[nodiscard]] std::optional<FrameType> nextType() const { return frames_.nextType(); }

  /// Takes whole, encoded frames.
  void queue(std::string_view frames) { queued_ += frames; }
  [[nodiscard]] bool hasOutput() const { return !output_.empty() || !queued_.empty(); }
  /// The bytes to send. Frames that were queued together share their records.
  [[nodiscard]] std::string takeOutput();

 private:
  struct Ciphers {
    Secret sendingKey;
    Secret receivingKey;
    std::uint64_t recordsSent = 0;
    std::uint64_t recordsReceived = 0;
  };

  std::optional<Ciphers> ciphers_;
  std::string partialRecord_;
  FrameReader frames_;
  std::string queued_;
  /// What was queued before the encryption began.
  std::string output_;
};

}  // namespace battleship::net
