#pragma once

#include <cstdint>
#include <string_view>

#include "battleship/record/log_entry.h"
#include "battleship/table/view.h"
#include "kit/data/crypto.h"

namespace battleship::net {

/// A session reads no clock: it is told the time.
using table::Time;
inline constexpr Time kNever = Time::max();

/// Names a connection. Never used twice.
using LinkId = std::uint64_t;

/// All the I/O that a `Session` wants done. None of it may call back into the session.
class SessionIo {
 public:
  virtual ~SessionIo() = default;

  virtual void send(LinkId link, std::string_view bytes) = 0;
  /// After what was sent. The session gets nothing more from the link.
  virtual void close(LinkId link) = 0;
  /// The same, but frees the descriptor at once, even if that loses what was sent.
  virtual void drop(LinkId link) = 0;

  /// Starts the log of a match; `key` is what resuming a committed one will need. A second log
  /// for round 1 replaces the first.
  virtual void beginLog(const LogHeader& header, const kit::SigningKey& key) = 0;
  virtual void log(const LogEntry& entry) = 0;
  /// Waits until the log, and what `beginLog` stored with it, would outlive a power cut.
  virtual void syncLog() = 0;
  /// The hash of the log's last line.
  [[nodiscard]] virtual Digest logHash() const = 0;
};

}  // namespace battleship::net
