#include "kit/terminal/terminal.h"

#include <fmt/format.h>
#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdio>

#include "kit/environment.h"
#include "kit/errors.h"
#include "kit/terminal/keyboard.h"
#include "kit/text/text.h"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace kit {
namespace {

// Clicks, movement, and reports in decimal.
constexpr std::string_view kMouseOn = "\033[?1000h\033[?1003h\033[?1006h";
constexpr std::string_view kMouseOff = "\033[?1006l\033[?1003l\033[?1000l";

constexpr std::string_view kPushTitle = "\033[22;0t";
// A terminal that keeps no stack of titles shows its default for an empty one.
constexpr std::string_view kPopTitle = "\033]2;\007\033[23;0t";

/// Empty if the terminal lacks it.
std::string capability(const char* name) {
  const char* found = tigetstr(name);
  std::string sequence = found != nullptr ? found : "";
  return sequence.substr(0, sequence.find("$<"));  // The rest asks ncurses for a pause.
}

void send(std::string_view bytes) {
  std::fwrite(bytes.data(), 1, bytes.size(), stdout);
  std::fflush(stdout);
}

/// ncurses' number for `colour`. On a direct-colour terminal that is its red, green and blue.
int numberOf(Colour colour) {
  if (theme == Theme::Light) colour = {colour.lightXterm, colour.lightBasic};
  if (COLORS < 256) return colour.basic;
  if (COLORS < 1 << 24) return colour.xterm;
  if (colour.xterm >= 232) return (8 + 10 * (colour.xterm - 232)) * 0x010101;
  const auto level = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
  const int cube = colour.xterm - 16;
  // A trace of red, since the lowest numbers still name the palette's colours.
  return std::max(1, level(cube / 36)) << 16 | level(cube / 6 % 6) << 8 | level(cube % 6);
}

void drawTooSmall(Canvas& canvas) {
  const Rect window = canvas.bounds();
  const Rect room = window.below(std::max(0, window.height / 2 - 2));
  const int taken = canvas.paragraph(room, "Window too small", kAlertStyle, Align::Centre);
  canvas.paragraph(
      room.below(taken),
      fmt::format("It is {}x{}, and {}x{} is needed. Ctrl-C quits.", window.width, window.height,
                  Terminal::kSmallest.width, Terminal::kSmallest.height),
      kTextStyle, Align::Centre);
}

}  // namespace

Terminal::Terminal() : originalLocale_(std::setlocale(LC_CTYPE, nullptr)) {
  std::setlocale(LC_CTYPE, "");
  hasUnicode_ = nl_langinfo(CODESET) == std::string_view("UTF-8");
  if (!hasUnicode_) std::setlocale(LC_CTYPE, "C");

  use_tioctl(true);  // The window's real size, whatever $LINES and $COLUMNS once were.
  screen_ = newterm(nullptr, stdout, stdin);
  if (screen_ == nullptr) {
    throw InputError(fmt::format("the terminal type {} is unknown here: set TERM, or use --plain",
                                 quote(environment("TERM"))));
  }
  hasColour_ =
      environment("NO_COLOR").empty() && has_colors() && start_color() == OK && COLORS >= 8;
  hasMouse_ = !capability("kmous").empty();
  hasTitle_ = tigetflag("XT") > 0 || capability("tsl").starts_with("\033]");
  constexpr int kEscapeMilliseconds = 50;
  set_escdelay(kEscapeMilliseconds);
  cbreak();
  noecho();
  keypad(stdscr, true);
  wtimeout(stdscr, 0);
  typeahead(-1);
  defineKeys();
  setExitMessage({});
  enter();
}

Terminal::~Terminal() {
  leave();
  flushinp();  // Mouse reports still on their way would land in the shell.
  delscreen(screen_);
  std::setlocale(LC_CTYPE, originalLocale_.c_str());
}

void Terminal::show(const std::function<void(Canvas&)>& draw) {
  Canvas canvas({COLS, LINES}, hasUnicode_);
  isTooSmall_ = !kSmallest.fitsIn(canvas.bounds().size());
  if (isTooSmall_) {
    drawTooSmall(canvas);
  } else {
    draw(canvas);
    help_ = canvas.help();
    helpDialog_.draw(canvas);
  }
  paint(canvas);
}

Input Terminal::wait(int other, std::optional<std::chrono::milliseconds> limit) {
  auto input = readInput();
  if (!input) {
    std::array<pollfd, 3> watched{
        {{STDIN_FILENO, POLLIN, 0}, {signals_.descriptor(), POLLIN, 0}, {other, POLLIN, 0}}};
    poll(watched.data(), watched.size(), limit ? static_cast<int>(limit->count()) : -1);
    if ((watched[0].revents & (POLLHUP | POLLERR | POLLNVAL)) != 0) {
      throw std::runtime_error("the terminal was closed");
    }
    followSignals();
    if (watched[0].revents != 0) input = readInput();
  }
  // Nobody can see what a key would do in a window that is too small.
  if (!input || isTooSmall_) return {};
  if (input->key == Key::Help || (input->key == Key::Click && help_.button.contains(input->at))) {
    helpDialog_.isOpen() ? helpDialog_.close() : openHelp();
    return {};
  }
  return helpDialog_.handle(*input) ? Input{} : *input;
}

void Terminal::openHelp() {
  helpDialog_.inform("Help", std::string(trim(help_.keys + '\n' + help_.text)));
}

void Terminal::setTitle(const std::string& title) {
  if (!hasTitle_ || std::exchange(title_, title) == title) return;
  send(fmt::format("\033]2;{}\007", printable(title)));
}

void Terminal::ring() { send("\a"); }

void Terminal::setExitMessage(std::string_view line) const {
  // CAN ends any sequence that the signal has cut short.
  std::string bytes = hasMouse_ ? "\030" + std::string(kMouseOff) : "\030";
  if (hasTitle_) bytes += kPopTitle;
  for (const char* name : {"sgr0", "op", "clear", "cnorm", "rmkx", "rmcup"}) {
    // Without a second screen to leave, the picture is wiped instead.
    if (name != std::string_view("clear") || capability("rmcup").empty()) bytes += capability(name);
  }
  SignalGuard::setExitBytes(line.empty() ? bytes : fmt::format("{}\r{}\r\n", bytes, line));
}

void Terminal::enter() {
  wrefresh(stdscr);
  curs_set(0);
  if (hasMouse_) send(kMouseOn);
  if (hasTitle_) send(kPushTitle);
  title_.clear();
}

void Terminal::leave() const {
  if (hasMouse_) send(kMouseOff);
  if (hasTitle_) send(kPopTitle);
  endwin();
  std::fflush(stdout);
}

void Terminal::followSignals() {
  const SignalGuard::Pending pending = signals_.takePending();
  if (pending.mustSuspend) {
    leave();
    SignalGuard::suspend();
    enter();
  }
  winsize window{};
  if (!pending.wasResized && !pending.mustSuspend) return;
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0) {
    resize_term(window.ws_row, window.ws_col);
  }
  clearok(curscr, true);
}

void Terminal::paint(const Canvas& canvas) {
  const Rect window = canvas.bounds();
  for (int y = 0; y < window.height; ++y) {
    for (int x = 0; x < window.width; ++x) {
      const Canvas::Cell& cell = canvas.at({x, y});
      if (cell.text.empty()) continue;
      attr_t attributes = cell.style.bold ? A_BOLD : A_NORMAL;
      if (cell.style.underlined) attributes |= A_UNDERLINE;
      if (cell.style.standsOut && !hasColour_) attributes |= A_REVERSE;
      cchar_t character{};
      setcchar(&character, cell.text.c_str(), attributes, pairFor(cell.style), nullptr);
      mvwadd_wch(stdscr, y, x, &character);
    }
  }
  wrefresh(stdscr);
}

short Terminal::pairFor(const Style& style) {
  if (!hasColour_) return 0;
  const std::pair colours{numberOf(style.foreground), numberOf(style.background)};
  const auto [entry, isNew] = pairs_.try_emplace(colours, static_cast<short>(pairs_.size() + 1));
  if (isNew) init_extended_pair(entry->second, colours.first, colours.second);
  return entry->second;
}

}  // namespace kit
