#pragma once

#include <functional>
#include <optional>
#include <string>

#include "battleship/ui/screen/button_row.h"
#include "battleship/ui/screen/text_entry.h"

namespace battleship::ui {

/// A box over a screen, with one question. While it is open, the screen gives it all input.
class Dialog {
 public:
  /// Each of these opens it. If `onYes` or `onText` throws `InputError` or `IllegalMove`, it stays
  /// open and shows the message.
  void inform(std::string title, std::string text);
  void confirm(std::string title, std::string text, std::function<void()> onYes);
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
  std::optional<TextEntry> entry_;
  ButtonRow buttons_;
  bool isOnButtons_ = true;
  std::function<void(const std::string&)> onAccept_;
};

}  // namespace battleship::ui
