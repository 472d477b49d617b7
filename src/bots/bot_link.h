#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/bots/bot_options.h"
#include "battleship/core/event.h"
#include "kit/process/child_process.h"
#include "kit/process/memory_meter.h"
#include "kit/process/output_tail.h"

namespace battleship {

/// Lines to and from one run of an outside program, with deadlines and bounded buffers.
class BotLink {
 public:
  /// Whether the end of its input follows `quit`, for a bot that only heeds that.
  enum class Input : std::uint8_t { Close, KeepOpen };

  /// How a bot took `quit`.
  struct QuitResult {
    bool exitedInTime = false;
    /// The start of whatever it wrote that was no answer to a question.
    std::string unasked;
  };

  /// Throws `InputError` if the program cannot be started.
  BotLink(std::vector<std::string> command, BotOptions options);

  /// Queues a line. It goes out with the next question, so a move wakes the bot only once.
  void tell(std::string_view line);
  /// Queues a game's `end`. It has no answer, so what follows waits until the bot has read it: a
  /// bot that fails and leaves the next game unread is then known to have failed on `end`.
  void tellEnd(std::string_view line);
  /// Sends as much of the queue as the bot has room for, without waiting.
  void flush();
  /// The bot's next line, valid until the next call. Throws `PlayerFault` and ends the bot if it
  /// crashes, writes too long a line, or is later than its time bank allows.
  [[nodiscard]] std::string_view ask(std::string_view question, std::chrono::milliseconds limit);
  /// Fills the time bank, which pays for the time that answers take beyond their limits. It is
  /// empty until then.
  void fillBank(std::chrono::milliseconds bank) { bankLeft_ = bank_ = bank; }
  /// Fails if the bot is over its memory limit. It looks at most every few milliseconds.
  void checkMemory();

  /// Ends the bot and throws `PlayerFault`.
  [[noreturn]] void fail(Ending reason, std::string_view message);
  /// Says `quit`, and ends the bot if it is still there after `timeout`.
  QuitResult quit(std::chrono::milliseconds timeout, Input input);
  /// Passes on the error output that is waiting.
  void drainErrors();

  [[nodiscard]] bool isRunning() const { return isRunning_; }
  /// Whether it was told `end` and has read nothing after that.
  [[nodiscard]] bool isAtEnd() const { return endOffset_ && bytesRead() <= *endOffset_; }

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] std::uint64_t bytesRead() const { return bytesSent_ - process_.unreadInput(); }
  [[nodiscard]] std::size_t bytesToSend() const;
  void exchange(Clock::time_point deadline, bool wantsOutput);
  void readOutput();
  bool readErrors();
  void end();
  [[noreturn]] void failAsCrashed(std::string_view question);
  [[noreturn]] void failAsLate(std::string_view question, std::chrono::milliseconds limit);

  BotOptions options_;
  kit::ChildProcess process_;
  kit::MemoryMeter memory_{process_.supervisor()};
  Clock::time_point nextMemoryCheck_;
  std::chrono::milliseconds bank_{};
  Clock::duration bankLeft_{};
  std::string outbox_;
  std::uint64_t bytesSent_ = 0;
  /// Where in the bot's input the `end` stops that no output has followed yet.
  std::optional<std::uint64_t> endOffset_;
  std::string inbox_;
  std::string answer_;
  kit::OutputTail recentErrors_;
  bool isRunning_ = true;
  bool outputIsOpen_ = true;
  bool errorsAreOpen_ = true;
};

}  // namespace battleship
