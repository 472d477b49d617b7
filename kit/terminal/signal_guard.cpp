#include "kit/terminal/signal_guard.h"

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace kit {
namespace {

constexpr std::array kEndingSignals{SIGINT,  SIGTERM, SIGHUP, SIGQUIT, SIGABRT,
                                    SIGSEGV, SIGBUS,  SIGFPE, SIGILL,  SIGTRAP};
constexpr std::array kDeferredSignals{SIGWINCH, SIGTSTP, SIGCONT};

// A signal handler can reach nothing but globals.
termios originalModes{};
std::array<struct sigaction, NSIG> originalActions{};
std::array<char, 1024> exitBytes{};
std::atomic<std::size_t> exitBytesSize = 0;
std::atomic<int> pipeInlet = -1;

struct sigaction& originalAction(int signal) {
  return originalActions[static_cast<std::size_t>(signal)];
}

void passOn(int signal) {
  const int error = errno;
  const auto byte = static_cast<char>(signal);
  [[maybe_unused]] const ssize_t written = write(pipeInlet, &byte, 1);
  errno = error;
}

void restoreAndEnd(int signal) {
  [[maybe_unused]] const ssize_t written =
      write(STDOUT_FILENO, exitBytes.data(), exitBytesSize.exchange(0));
  tcflush(STDIN_FILENO, TCIFLUSH);
  tcsetattr(STDIN_FILENO, TCSANOW, &originalModes);
  sigaction(signal, &originalAction(signal), nullptr);
  raise(signal);
}

void handle(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigemptyset(&action.sa_mask);
  sigaction(signal, &action, nullptr);
}

void takeOver(int signal, void (*handler)(int)) {
  sigaction(signal, nullptr, &originalAction(signal));
  // A signal that `nohup` or the like has switched off stays off.
  if (originalAction(signal).sa_handler != SIG_IGN) handle(signal, handler);
}

}  // namespace

SignalGuard::SignalGuard() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) != 0) {
    throw std::system_error(errno, std::generic_category(), "pipe");
  }
  outlet_ = Descriptor(ends[0]);
  inlet_ = Descriptor(ends[1]);
  pipeInlet = inlet_.get();
  tcgetattr(STDIN_FILENO, &originalModes);
  for (const int signal : kEndingSignals) takeOver(signal, restoreAndEnd);
  for (const int signal : kDeferredSignals) takeOver(signal, passOn);
}

SignalGuard::~SignalGuard() {
  for (const int signal : kEndingSignals) sigaction(signal, &originalAction(signal), nullptr);
  for (const int signal : kDeferredSignals) sigaction(signal, &originalAction(signal), nullptr);
  exitBytesSize = 0;
  pipeInlet = -1;
}

void SignalGuard::setExitBytes(std::string_view bytes) {
  exitBytesSize = bytes.copy(exitBytes.data(), exitBytes.size());
}

SignalGuard::Pending SignalGuard::takePending() {
  Pending pending;
  for (char signal = 0; read(outlet_.get(), &signal, 1) == 1;) {
    pending.wasResized |= signal == SIGWINCH || signal == SIGCONT;
    pending.mustSuspend |= signal == SIGTSTP;
  }
  return pending;
}

void SignalGuard::suspend() {
  const std::size_t size = exitBytesSize.exchange(0);
  handle(SIGTSTP, SIG_DFL);
  raise(SIGTSTP);
  handle(SIGTSTP, passOn);
  exitBytesSize = size;
}

}  // namespace kit
