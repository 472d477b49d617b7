#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "kit/files/files.h"

namespace kit {

class Sandbox;

/// Another program, run without a shell, on three pipes that never block. Neither it nor anything
/// that it starts outlives this object, or this process.
class ChildProcess {
 public:
  /// Runs it in `directory`, an absolute path, or else in ours, and in `sandbox` if there is one.
  /// Throws `InputError`, saying why, if the program cannot be started.
  explicit ChildProcess(std::vector<std::string> command,
                        const std::filesystem::path& directory = {},
                        const Sandbox* sandbox = nullptr);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() { kill(); }

  [[nodiscard]] int input() const { return input_.get(); }
  [[nodiscard]] int output() const { return output_.get(); }
  [[nodiscard]] int errors() const { return errors_.get(); }

  /// The ancestor of the program and of all that it started.
  [[nodiscard]] pid_t supervisor() const { return supervisor_; }

  /// How many of the bytes that were written to `input` it has not read, also after its end.
  [[nodiscard]] std::size_t unreadInput() const;

  void closeInput() { input_ = {}; }
  /// "exited with status 1" or "was killed by signal 11 (...)", if it ends within `timeout`.
  [[nodiscard]] std::optional<std::string> awaitEnd(std::chrono::milliseconds timeout);
  /// Returns when all are gone. What they wrote can still be read.
  void kill();

 private:
  Descriptor input_;
  /// Held so that a write after the child's death fills the pipe, and raises no `SIGPIPE`.
  Descriptor inputReadEnd_;
  Descriptor output_;
  Descriptor errors_;
  Descriptor control_;
  pid_t supervisor_ = -1;
  bool isConfined_;
};

}  // namespace kit
