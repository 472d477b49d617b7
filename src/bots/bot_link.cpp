#include "battleship/bots/bot_link.h"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "battleship/bots/protocol.h"
#include "battleship/play/player.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

using std::chrono::milliseconds;

/// How long a wait goes without a look at `BotOptions::cancel`.
constexpr milliseconds kSlice{50};
/// A bot's output closes a moment before its exit status is known.
constexpr milliseconds kStatusTimeout{1000};
constexpr milliseconds kMemoryInterval{10};
constexpr milliseconds kLongestMemoryInterval{200};
/// Nothing signals that a pipe has been read, so we look this often while a bot has `end` to read.
constexpr std::chrono::microseconds kEndInterval{100};
constexpr int kErrorLinesSearched = 24;
constexpr std::size_t kPipeBytes = 65536;

bool isClosed(ssize_t got) { return got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR); }

/// Python ends with the error itself, but Java and Node go on with a stack trace.
std::string mostTelling(const std::vector<std::string>& lines) {
  const auto line = std::find_if(lines.rbegin(), lines.rend(), [](const std::string& text) {
    return !text.starts_with(' ') &&
           (text.find("Error") != std::string::npos || text.find("Exception") != std::string::npos);
  });
  return lines.empty() ? "" : std::string(kit::trim(line == lines.rend() ? lines.back() : *line));
}

}  // namespace

BotLink::BotLink(std::vector<std::string> command, BotOptions options)
    : options_(std::move(options)),
      process_(std::move(command), options_.directory, options_.sandbox.get()) {}

void BotLink::tell(std::string_view line) {
  if (!isRunning_) return;
  if (options_.onLine) options_.onLine('>', line);
  outbox_ += line;
  outbox_ += '\n';
}

void BotLink::tellEnd(std::string_view line) {
  tell(line);
  if (isRunning_ && !isAtEnd()) endOffset_ = bytesSent_ + outbox_.size();
}

std::size_t BotLink::bytesToSend() const {
  if (!endOffset_ || bytesSent_ > *endOffset_ || bytesRead() == *endOffset_) return outbox_.size();
  return *endOffset_ - bytesSent_;
}

void BotLink::flush() {
  if (outbox_.empty()) return;
  const ssize_t sent = write(process_.input(), outbox_.data(), bytesToSend());
  if (sent <= 0) return;
  outbox_.erase(0, static_cast<std::size_t>(sent));
  bytesSent_ += static_cast<std::uint64_t>(sent);
}

std::string_view BotLink::ask(std::string_view question, milliseconds limit) {
  tell(question);
  flush();
  if (!isRunning_) throw PlayerFault(Ending::Crash, "it is no longer running");
  const auto deadline = Clock::now() + limit + bankLeft_;
  for (bool isLate = false;;) {
    const std::size_t lineEnd = inbox_.find('\n');
    const bool hasLine = lineEnd != std::string::npos;
    if (std::min(lineEnd, inbox_.size()) > kMaxBotLineBytes) {
      fail(Ending::ProtocolFault, fmt::format("its answer to {} is longer than {} bytes",
                                              kit::quote(question), kMaxBotLineBytes));
    }
    if (hasLine) endOffset_.reset();
    if (hasLine && outbox_.empty()) {
      bankLeft_ = std::clamp(deadline - Clock::now(), {}, bankLeft_);
      answer_ = kit::trim(std::string_view(inbox_).substr(0, lineEnd));
      inbox_.erase(0, lineEnd + 1);
      if (options_.onLine) options_.onLine('<', answer_);
      return answer_;
    }
    if (options_.cancel != nullptr && *options_.cancel) {
      end();
      throw Cancelled();
    }
    if (!outputIsOpen_) failAsCrashed(question);
    if (isLate) failAsLate(question, limit);
    // One more look follows the deadline: if we were kept waiting for a core, the bot is not late.
    isLate = Clock::now() >= deadline;
    exchange(deadline, !hasLine);
    checkMemory();
  }
}

void BotLink::checkMemory() {
  if (options_.memoryMegabytes == 0 || !isRunning_ || Clock::now() < nextMemoryCheck_) return;
  const auto start = Clock::now();
  const bool isOver = memory_.exceeds(std::uint64_t(options_.memoryMegabytes) * 1024);
  // Counting shared pages can take milliseconds, on a core that the bot needs.
  nextMemoryCheck_ =
      Clock::now() + std::clamp<Clock::duration>(10 * (Clock::now() - start), kMemoryInterval,
                                                 kLongestMemoryInterval);
  if (!isOver) return;
  fail(Ending::Memory, fmt::format("it used more than {} MB", options_.memoryMegabytes));
}

void BotLink::fail(Ending reason, std::string_view message) {
  end();
  throw PlayerFault(reason, std::string(message));
}

BotLink::QuitResult BotLink::quit(milliseconds timeout, Input input) {
  QuitResult result;
  if (!isRunning_) return result;
  endOffset_.reset();
  tell("quit");
  const auto deadline = Clock::now() + timeout;
  flush();
  while (Clock::now() < deadline) {
    if (input == Input::Close && outbox_.empty()) process_.closeInput();
    if (!outputIsOpen_ && (result.exitedInTime = process_.awaitEnd(kSlice).has_value())) break;
    exchange(outputIsOpen_ ? deadline : Clock::now(), true);
    inbox_.resize(std::min(inbox_.size(), kMaxBotLineBytes));
  }
  end();
  result.unasked = inbox_;
  return result;
}

void BotLink::drainErrors() {
  // A bot that never stops writing must not hold us here.
  for (int blocks = 0; blocks < 16 && errorsAreOpen_ && readErrors(); ++blocks) {
  }
}

/// Waits until something can be read or written, or a slice of time has passed, and does that.
void BotLink::exchange(Clock::time_point deadline, bool wantsOutput) {
  const bool canSend = bytesToSend() > 0;
  std::array<pollfd, 3> files{{
      {!canSend ? -1 : process_.input(), POLLOUT, 0},
      {wantsOutput && outputIsOpen_ ? process_.output() : -1, POLLIN, 0},
      {errorsAreOpen_ ? process_.errors() : -1, POLLIN, 0},
  }};
  using std::chrono::nanoseconds;
  const nanoseconds slice = canSend || outbox_.empty() ? nanoseconds(kSlice) : kEndInterval;
  const timespec wait{0, std::clamp<nanoseconds>(deadline - Clock::now(), {}, slice).count()};
  if (ppoll(files.data(), files.size(), &wait, nullptr) <= 0) return;
  if (files[0].revents != 0) flush();
  if (files[1].revents != 0) readOutput();
  if (files[2].revents != 0) readErrors();
}

void BotLink::readOutput() {
  std::array<char, kMaxBotLineBytes + 1> block;
  const ssize_t got = read(process_.output(), block.data(), block.size());
  if (isClosed(got)) outputIsOpen_ = false;
  if (got > 0) inbox_.append(block.data(), static_cast<std::size_t>(got));
}

bool BotLink::readErrors() {
  std::array<char, kPipeBytes> block;
  const ssize_t got = read(process_.errors(), block.data(), block.size());
  if (isClosed(got)) errorsAreOpen_ = false;
  if (got <= 0) return false;

  const std::string_view text(block.data(), static_cast<std::size_t>(got));
  if (options_.onErrorOutput) options_.onErrorOutput(text);
  recentErrors_.add(text);
  return true;
}

void BotLink::end() {
  isRunning_ = false;
  outbox_.clear();
  process_.kill();
  drainErrors();
}

void BotLink::failAsCrashed(std::string_view question) {
  drainErrors();
  const std::string ending = process_.awaitEnd(kStatusTimeout).value_or("closed its output");
  end();
  const std::string error = mostTelling(recentErrors_.lastLines(kErrorLinesSearched));
  const std::string when =
      isAtEnd() ? "on 'end', after its last game" : "before it answered " + kit::quote(question);
  fail(Ending::Crash,
       fmt::format("it {} {}{}{}", ending, when, error.empty() ? "" : "; its last error: ", error));
}

void BotLink::failAsLate(std::string_view question, milliseconds limit) {
  const auto left = std::chrono::round<milliseconds>(bankLeft_);
  std::string bank;
  if (left < bank_) {
    bank =
        fmt::format(", plus the {} ms left of its time bank of {} ms", left.count(), bank_.count());
  } else if (bank_.count() > 0) {
    bank = fmt::format(", plus its time bank of {} ms", bank_.count());
  }
  if (isAtEnd()) {
    fail(Ending::Timeout,
         fmt::format("it did not read on within {} ms of 'end', after its last game{}",
                     limit.count(), bank));
  }
  std::string hint;
  if (!outbox_.empty()) {
    hint = "; it does not read its input";
  } else if (!inbox_.empty()) {
    hint = fmt::format("; it wrote {} without ending the line", kit::quote(inbox_));
  }
  fail(Ending::Timeout, fmt::format("no answer to {} within {} ms{}{}", kit::quote(question),
                                    limit.count(), bank, hint));
}

}  // namespace battleship
