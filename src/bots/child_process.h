#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "battleship/record/files.h"

namespace battleship {

/// Another program, run without a shell, on three pipes that never block. Neither it nor anything
/// that it starts outlives this object, or this process.
class ChildProcess {
 public:
  /// Throws `InputError`, saying why, if the program cannot be started.
  explicit ChildProcess(std::vector<std::string> command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() { kill(); }

  [[nodiscard]] int input() const { return input_.get(); }
  [[nodiscard]] int output() const { return output_.get(); }
  [[nodiscard]] int errors() const { return errors_.get(); }

  void closeInput() { input_ = {}; }
  /// "exited with status 1" or "was killed by signal 11 (...)", if it ends within `patience`.
  [[nodiscard]] std::optional<std::string> awaitEnd(std::chrono::milliseconds patience);
  /// Returns when all are gone. What they wrote can still be read.
  void kill();

 private:
  Descriptor input_;
  /// Held so that a write after the child's death fills the pipe, and raises no `SIGPIPE`.
  Descriptor inputReadEnd_;
  Descriptor output_;
  Descriptor errors_;
  Descriptor lifeline_;
  pid_t keeper_ = -1;
};

}  // namespace battleship
