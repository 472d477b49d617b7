#pragma once

#include <functional>
#include <optional>
#include <string>

#include "kit/terminal/button_row.h"
#include "kit/terminal/text_entry.h"

namespace kit {

/// A box over a screen, with one question. While it is open, the screen gives it all input.
class Dialog {
 public:
  /// Each of these opens it. If `onYes` or `onText` throws `InputError`, it stays
  /// open and shows the message.
  void inform(std::string title, std::string text);
  void confirm(std::string title, std::string text, std::function<void()> onYes);
  /// With a button that does `action`, beside the one that closes it.
  void offer(std::string title, std::string text, Button action);
  void ask(std::string title, std::string text, TextEntry entry,
           std::function<void(const std::string&)> onText);

  [[nodiscard]] bool isOpen() const { return isOpen_; }
  void close() { isOpen_ = false; }

  /// These two do nothing while it is closed.
  void draw(Canvas& canvas);
  bool handle(const Input& input);

 private:
  void open(std::string title, std::string text, std::vector<Button> buttons);
  void accept();

  bool isOpen_ = false;
  std::string title_;
  std::string text_;
  std::string error_;
  /// The first line in view, of a text too long for the window.
  int scroll_ = 0;
  std::optional<TextEntry> entry_;
  ButtonRow buttons_;
  bool isOnButtons_ = true;
  std::function<void()> onAccept_;
};

}  // namespace kit
