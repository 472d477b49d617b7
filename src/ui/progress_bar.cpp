#include "battleship/ui/progress_bar.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string_view>

#include "kit/files/environment.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

constexpr auto kRedrawInterval = std::chrono::milliseconds(100);
constexpr int kBarColumns = 20;

bool canRedrawStandardError() { return isatty(STDERR_FILENO) == 1 && !kit::terminalIsDumb(); }

int terminalColumns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string clockText(double seconds) {
  const auto whole = static_cast<std::int64_t>(std::ceil(std::min(seconds, 1e12)));
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

std::string withCommas(std::int64_t number) { return kit::withThousands(std::to_string(number)); }

std::string progressLine(std::int64_t done, std::int64_t total, const std::string& unit,
                         double secondsLeft, int width) {
  const double share =
      total > 0 ? std::clamp(static_cast<double>(done) / static_cast<double>(total), 0.0, 1.0) : 1;
  std::string line = fmt::format("{:3}%  {}/{} {}", static_cast<int>(share * 100), withCommas(done),
                                 withCommas(total), unit);
  if (secondsLeft >= 0) line += fmt::format("  {} left", clockText(secondsLeft));
  const std::string filled(static_cast<std::size_t>(share * kBarColumns), '#');
  const std::string whole = fmt::format("[{:-<{}}] {}", filled, kBarColumns, line);
  const auto room = static_cast<std::size_t>(std::max(0, width));
  return whole.size() <= room ? whole : line.substr(0, room);
}

ProgressBar::ProgressBar(std::int64_t total, std::string unit, std::int64_t doneBefore)
    : total_(total),
      unit_(std::move(unit)),
      doneBefore_(doneBefore),
      isOnTerminal_(canRedrawStandardError()) {}

void ProgressBar::update(std::int64_t done, const std::string& note) {
  if (!isOnTerminal_) return;
  const auto now = Clock::now();
  if (now - lastDrawn_ < kRedrawInterval) return;
  lastDrawn_ = now;

  const double elapsed = std::chrono::duration<double>(now - start_).count();
  const auto timed = static_cast<double>(done - doneBefore_);
  const double secondsLeft = timed > 0 ? elapsed / timed * static_cast<double>(total_ - done) : -1;
  // A line that reached the last column could wrap, and then could not be redrawn.
  const int width = terminalColumns() - 1;
  std::string line = progressLine(done, total_, unit_, secondsLeft, width);
  if (!note.empty() && static_cast<int>(line.size() + 2 + note.size()) <= width) {
    line += "  " + note;
  }
  std::fputs(fmt::format("\r{}\x1b[K", line).c_str(), stderr);
  isShown_ = true;
}

void ProgressBar::clear() {
  if (isShown_) std::fputs("\r\x1b[K", stderr);
  isShown_ = false;
}

}  // namespace battleship::ui
