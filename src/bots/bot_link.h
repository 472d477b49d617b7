#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/bots/bot_options.h"
#include "battleship/core/event.h"
#include "kit/process/child_process.h"
#include "kit/process/memory_meter.h"
#include "kit/process/output_tail.h"

namespace battleship {

/// In the message of a crash, all after this is the bot's own error output.
inline constexpr std::string_view kLastErrorMark = "; its last error: ";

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
  /// Sends as much of the queue as the bot has room for, without waiting.
  void flush();
  /// The bot's next line, valid until the next call. Throws `PlayerFault` and ends the bot if it
  /// crashes, misses the deadline or writes too long a line.
  [[nodiscard]] std::string_view ask(std::string_view question, std::chrono::milliseconds limit);

  /// `ask` without sending the question, for an answer that follows another.
  [[nodiscard]] std::string_view await(std::string_view question, std::chrono::milliseconds limit);
  /// Fails if the bot is over its memory limit. It looks at most every few milliseconds.
  void checkMemory();

  /// Ends the bot and throws `PlayerFault`.
  [[noreturn]] void fail(Ending reason, std::string_view message);
  /// Says `quit`, and ends the bot if it is still there after `timeout`.
  QuitResult quit(std::chrono::milliseconds timeout, Input input);
  /// Passes on the error output that is waiting.
  void drainErrors();

  [[nodiscard]] bool isRunning() const { return isRunning_; }

 private:
  using Clock = std::chrono::steady_clock;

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
  std::string outbox_;
  std::string inbox_;
  std::string answer_;
  kit::OutputTail recentErrors_;
  bool isRunning_ = true;
  bool outputIsOpen_ = true;
  bool errorsAreOpen_ = true;
};

}  // namespace battleship
