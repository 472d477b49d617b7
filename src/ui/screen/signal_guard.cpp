#include "battleship/ui/screen/signal_guard.h"

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace battleship::ui {
namespace {

constexpr std::array kEndingSignals{SIGINT,  SIGTERM, SIGHUP, SIGQUIT, SIGABRT,
                                    SIGSEGV, SIGBUS,  SIGFPE, SIGILL,  SIGTRAP};
constexpr std::array kNewsSignals{SIGWINCH, SIGTSTP, SIGCONT};

// A signal handler can reach nothing but globals.
termios originalModes{};
std::array<struct sigaction, NSIG> originalActions{};
std::array<char, 1024> lastWords{};
std::atomic<std::size_t> lastWordsSize = 0;
std::atomic<int> newsInlet = -1;

struct sigaction& originalAction(int signal) {
  return originalActions[static_cast<std::size_t>(signal)];
}

void passOn(int signal) {
  const int error = errno;
  const auto byte = static_cast<char>(signal);
  [[maybe_unused]] const ssize_t written = write(newsInlet, &byte, 1);
  errno = error;
}

void restoreAndEnd(int signal) {
  [[maybe_unused]] const ssize_t written =
      write(STDOUT_FILENO, lastWords.data(), lastWordsSize.exchange(0));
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
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  outlet_ = Descriptor(ends[0]);
  inlet_ = Descriptor(ends[1]);
  for (const int end : ends) {
    fcntl(end, F_SETFD, FD_CLOEXEC);
    fcntl(end, F_SETFL, O_NONBLOCK);
  }
  newsInlet = inlet_.get();
  tcgetattr(STDIN_FILENO, &originalModes);
  for (const int signal : kEndingSignals) takeOver(signal, restoreAndEnd);
  for (const int signal : kNewsSignals) takeOver(signal, passOn);
}

SignalGuard::~SignalGuard() {
  for (const int signal : kEndingSignals) sigaction(signal, &originalAction(signal), nullptr);
  for (const int signal : kNewsSignals) sigaction(signal, &originalAction(signal), nullptr);
  lastWordsSize = 0;
  newsInlet = -1;
}

void SignalGuard::setLastWords(std::string_view bytes) {
  lastWordsSize = bytes.copy(lastWords.data(), lastWords.size());
}

SignalGuard::News SignalGuard::takeNews() {
  News news;
  for (char signal = 0; read(outlet_.get(), &signal, 1) == 1;) {
    news.wasResized |= signal == SIGWINCH || signal == SIGCONT;
    news.mustSuspend |= signal == SIGTSTP;
  }
  return news;
}

void SignalGuard::wake() { passOn(0); }

void SignalGuard::suspend() {
  const std::size_t size = lastWordsSize.exchange(0);
  handle(SIGTSTP, SIG_DFL);
  raise(SIGTSTP);
  handle(SIGTSTP, passOn);
  lastWordsSize = size;
}

}  // namespace battleship::ui
