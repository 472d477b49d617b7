#include "battleship/ui/progress_bar.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <tuple>

#include "kit/environment.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

constexpr auto kRedrawInterval = std::chrono::milliseconds(100);
constexpr int kBarColumns = 20;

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

void ProgressBar::update(std::uint64_t done, std::uint64_t total, std::string_view unit,
                         const std::string& note) {
  const auto now = Clock::now();
  if (unit != unit_) std::tie(unit_, doneAtStart_, start_) = std::tie(unit, done, now);
  if (now - lastDrawn_ < kRedrawInterval) return;
  lastDrawn_ = now;
  if (isatty(STDERR_FILENO) != 1 || kit::terminalIsDumb()) return;

  const double share = done < total ? static_cast<double>(done) / static_cast<double>(total) : 1;
  std::string line = fmt::format("{:3}%  {}/{} {}", static_cast<int>(share * 100),
                                 kit::withThousands(std::to_string(done)),
                                 kit::withThousands(std::to_string(total)), unit);
  if (done > doneAtStart_ && done <= total) {
    const double pace = std::chrono::duration<double>(now - start_).count() /
                        static_cast<double>(done - doneAtStart_);
    line += fmt::format("  {} left", clockText(pace * static_cast<double>(total - done)));
  }
  // A line that reached the last column could wrap, and then could not be redrawn.
  const auto width = static_cast<std::size_t>(terminalColumns() - 1);
  const std::string filled(static_cast<std::size_t>(share * kBarColumns), '#');
  const std::string whole = fmt::format("[{:-<{}}] {}", filled, kBarColumns, line);
  line = whole.size() <= width ? whole : line.substr(0, width);
  if (!note.empty() && line.size() + 2 + note.size() <= width) line += "  " + note;
  std::fputs(fmt::format("\r{}\x1b[K", line).c_str(), stderr);
  isShown_ = true;
}

void ProgressBar::clear() {
  if (isShown_) std::fputs("\r\x1b[K", stderr);
  isShown_ = false;
}

}  // namespace battleship::ui
