#pragma once

#include <array>

namespace kit {

// A process cannot clean up after its own `kill -9`. So each program runs under a supervisor: a
// fork of ours that does nothing but wait. When the child ends, or our end of the control socket
// closes for any reason, the supervisor kills the child and all that the child started.

/// What a supervisor sends on the control socket: first `Started` or `Failed`, and later how the
/// child ended.
struct SupervisorReport {
  enum class Kind { Started, Failed, Exited, Killed };

  Kind kind;
  /// The errno, the exit status or the signal.
  int code;
};

/// The arguments of `execve`, and the folder to run in, which is ours if it is empty.
struct Invocation {
  const char* program;
  char* const* arguments;
  char* const* environment;
  const char* directory;
};

/// Call it in a new fork, with every signal blocked. `files` are the child's standard input, output
/// and error, and then the control socket; all others are closed.
[[noreturn]] void runSupervisor(const Invocation& invocation, std::array<int, 4> files);

}  // namespace kit
