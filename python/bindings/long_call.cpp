#include "long_call.h"

#include <nanobind/nanobind.h>

#include <chrono>
#include <thread>

#include "battleship/core/errors.h"

namespace battleship::python {
namespace {

using Clock = std::chrono::steady_clock;

/// Taking the GIL may mean a wait of 5 ms for another thread, so it is done much less often.
constexpr std::chrono::milliseconds kSignalInterval{50};

thread_local PyThreadState* pausedThread = nullptr;

void leavePython() { pausedThread = PyEval_SaveThread(); }

void enterPython() {
  try {
    PyEval_RestoreThread(pausedThread);
  } catch (...) {
    // At its exit, Python before 3.14 ends a daemon thread that asks for the GIL by unwinding it,
    // which would abort the process from a destructor. Like 3.14, we let the thread sleep instead.
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

void checkSignals() {
  thread_local Clock::time_point nextCheck;
  if (Clock::now() < nextCheck) return;
  const BackInPython inPython;
  nextCheck = Clock::now() + kSignalInterval;
  if (PyErr_CheckSignals() != 0) throw nanobind::python_error();
}

}  // namespace

LongCall::LongCall() : interrupts_(checkSignals) { leavePython(); }

LongCall::LongCall(bool& isBusy) : isBusy_(&isBusy), interrupts_(checkSignals) {
  requireIdle(isBusy);
  isBusy = true;
  leavePython();
}

LongCall::~LongCall() {
  enterPython();
  if (isBusy_ != nullptr) *isBusy_ = false;
}

BackInPython::BackInPython() { enterPython(); }

BackInPython::~BackInPython() { leavePython(); }

void requireIdle(bool isBusy) {
  if (isBusy)
    throw InputError(
        "this environment or strategy is in use by another call; give each thread its own");
}

}  // namespace battleship::python
