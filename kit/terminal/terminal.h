#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "kit/terminal/canvas.h"
#include "kit/terminal/dialog.h"
#include "kit/terminal/input.h"
#include "kit/terminal/signal_guard.h"

struct screen;  // ncurses' own.

namespace kit {

/// The whole terminal, from construction until destruction or a signal that ends the program; both
/// give it back as it was. There is one at a time. A screen is a loop:
///
///     while (!done) {
///       terminal.show([&](Canvas& canvas) { draw(canvas); });
///       handle(terminal.wait());
///     }
class Terminal {
 public:
  static constexpr Size kSmallest{60, 20};

  /// Throws `InputError` if ncurses cannot drive this kind of terminal.
  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  /// Shows what `draw` puts on a blank canvas. A window smaller than `kSmallest` says so instead.
  void show(const std::function<void(Canvas&)>& draw);

  /// Sleeps until there is input. Gives `Key::None` after a resize, when the descriptor
  /// `other` can be read, or when `limit` has passed. Throws if the terminal has gone.
  [[nodiscard]] Input wait(int other = -1, std::optional<std::chrono::milliseconds> limit = {});

  /// Shows the help of the last picture, as F1 does, until the user closes it.
  void openHelp();
  /// The window's own title comes back at the end.
  void setTitle(const std::string& title);
  static void ring();

  /// A line to leave behind if Ctrl-C or another signal ends the program.
  void setExitMessage(std::string_view line) const;

 private:
  void enter();
  void leave() const;
  void followSignals();
  void paint(const Canvas& canvas);
  [[nodiscard]] short pairFor(const Style& style);

  SignalGuard signals_;
  screen* screen_ = nullptr;
  std::string originalLocale_;
  bool hasUnicode_ = false;
  bool hasColour_ = false;
  bool hasMouse_ = false;
  bool hasTitle_ = false;
  bool isTooSmall_ = false;
  std::string title_;
  Canvas::Help help_;
  Dialog helpDialog_;
  std::map<std::pair<int, int>, short> pairs_;
};

}  // namespace kit
