#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "kit/terminal/canvas.h"
#include "kit/terminal/input.h"

namespace kit {

struct Button {
  std::string label;
  /// Characters that press it, letters in lower case. One that is in the label is underlined.
  std::string hotkeys;
  std::function<void()> action;
};

/// Buttons on one line, for the mouse, for hotkeys, and for Left, Right and Enter.
class ButtonRow {
 public:
  /// Keeps the selection on a label that stays. The first `reservedLetters` of the alphabet are
  /// no hotkeys, since the owner lets the user type them.
  void set(std::vector<Button> buttons, int reservedLetters = 0);
  void select(std::string_view label);
  [[nodiscard]] bool isAtFirst() const { return selected_ == 0; }
  [[nodiscard]] int width() const;

  void draw(Canvas& canvas, Rect room, bool hasFocus, Align align = Align::Centre);
  /// Runs the action of a button that is pressed. Left, Right and Enter count only with the focus.
  bool handle(const Input& input, bool hasFocus);

 private:
  std::vector<Button> buttons_;
  std::vector<Rect> places_;
  std::size_t selected_ = 0;
};

}  // namespace kit
