#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

#include "battleship/play/game_state.h"
#include "battleship/record/crypto.h"
#include "battleship/record/log_entry.h"

namespace battleship::net {

/// A session reads no clock: it is told the time.
using Time = std::chrono::steady_clock::time_point;
inline constexpr Time kNever = Time::max();

/// Names a connection. Never used twice.
using LinkId = std::uint64_t;

/// All the I/O that a `Session` wants done. None of it may call back into the session.
class Shell {
 public:
  virtual ~Shell() = default;

  virtual void send(LinkId link, std::string_view bytes) = 0;
  /// After what was sent. The session hears no more of the link.
  virtual void close(LinkId link) = 0;

  /// Starts the log of a match; `key` is what resuming a pledged one will need.
  virtual void beginLog(const LogHeader& header, const SigningKey& key) = 0;
  virtual void log(const LogEntry& entry) = 0;
  /// The hash of the log's last line.
  [[nodiscard]] virtual Digest logHash() const = 0;

  virtual void tell(Message::Kind kind, std::string_view text) = 0;
  virtual void showChat(Side from, std::string_view text) = 0;
};

}  // namespace battleship::net
