#pragma once

#include <array>

namespace battleship {

// A process cannot clean up after its own `kill -9`. So each bot is the child of a keeper: a fork
// of ours that does nothing but wait. When the bot ends, or our end of the lifeline closes for any
// reason, the keeper kills the bot and all that the bot started.

/// What a keeper sends up the lifeline: first `Started` or `Failed`, and later how the bot ended.
struct KeeperReport {
  enum class Kind { Started, Failed, Exited, Killed };

  Kind kind;
  /// The errno, the exit status or the signal.
  int code;
};

/// Call it in a new fork, with every signal blocked. `files` are the bot's standard input, output
/// and error, and then the lifeline; all others are closed.
[[noreturn]] void runKeeper(const char* program, char* const* arguments, std::array<int, 4> files);

}  // namespace battleship
