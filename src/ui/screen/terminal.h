#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "battleship/ui/screen/canvas.h"
#include "battleship/ui/screen/input.h"
#include "battleship/ui/screen/signal_guard.h"

struct screen;  // ncurses' own.

namespace battleship::ui {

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

  /// Sleeps until there is input. Gives `Key::None` after a resize or a `wake`, when the descriptor
  /// `other` can be read, or when `limit` has passed. Throws if the terminal has gone.
  [[nodiscard]] Input wait(int other = -1, std::optional<std::chrono::milliseconds> limit = {});
  /// Ends a `wait`, from any thread.
  static void wake() { SignalGuard::wake(); }

  /// A line to leave behind if Ctrl-C or another signal ends the program.
  void setFarewell(std::string_view line) const;

 private:
  void enter() const;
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
  bool isTooSmall_ = false;
  std::map<std::pair<short, short>, short> pairs_;
};

}  // namespace battleship::ui
