#pragma once

#include <string_view>

#include "kit/files/files.h"

namespace kit {

/// Handles signals for `Terminal`, which alone makes one. A signal that ends the program, a crash
/// too, first gives the terminal back as it was, and then does what it would have done.
class SignalGuard {
 public:
  /// Remembers the terminal's modes as they are now.
  SignalGuard();
  SignalGuard(const SignalGuard&) = delete;
  SignalGuard& operator=(const SignalGuard&) = delete;
  ~SignalGuard();

  /// What to write to the terminal if a signal ends the program.
  static void setExitBytes(std::string_view bytes);

  struct Pending {
    bool wasResized = false;
    bool mustSuspend = false;
  };

  /// Readable from a resize or a Ctrl-Z until `takePending`.
  [[nodiscard]] int descriptor() const { return outlet_.get(); }
  [[nodiscard]] Pending takePending();

  /// Stops the program as Ctrl-Z does, and returns when it is continued.
  static void suspend();

 private:
  Descriptor outlet_;
  Descriptor inlet_;
};

}  // namespace kit
