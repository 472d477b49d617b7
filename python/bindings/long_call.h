#pragma once

#include <Python.h>

#include "battleship/core/interrupt.h"

namespace battleship::python {

/// While one of these exists, other Python threads run, and Ctrl-C ends the engine's searches with
/// `KeyboardInterrupt`. No Python object may be touched meanwhile, except under a `BackInPython`.
class LongCall {
 public:
  LongCall();
  /// For an object of the engine's that has state. `isBusy` is its flag, by which a second thread
  /// or a signal handler is refused until this call is over.
  explicit LongCall(bool& isBusy);
  LongCall(const LongCall&) = delete;
  LongCall& operator=(const LongCall&) = delete;
  ~LongCall();

 private:
  bool* isBusy_ = nullptr;
  InterruptScope interrupts_;
};

/// Takes the GIL back for a while, within a `LongCall`.
class BackInPython {
 public:
  BackInPython();
  BackInPython(const BackInPython&) = delete;
  BackInPython& operator=(const BackInPython&) = delete;
  ~BackInPython();

 private:
  InterruptScope noInterrupts_{nullptr};
};

/// Throws `InputError` if an object is in a `LongCall`.
void requireIdle(bool isBusy);

/// The result of `work()`, done as a `LongCall`.
auto inLongCall(const auto& work) {
  const LongCall call;
  return work();
}

}  // namespace battleship::python
