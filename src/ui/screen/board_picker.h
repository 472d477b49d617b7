#pragma once

#include <optional>
#include <string>

#include "battleship/ui/screen/board_widget.h"
#include "battleship/ui/screen/toolkit.h"

namespace battleship::ui {

/// A board with a cursor, and a row of buttons below it. A cell is picked with the arrows and
/// Enter, with the mouse, or by typing its name; Down from the last row leads to the buttons.
class BoardPicker {
 public:
  struct Pick {
    /// Where the cursor is.
    GridPosition cell;
    /// What was typed before Enter, if anything: `b7`, or any other text for the owner to read.
    std::string typed;
    bool isClick = false;
  };

  /// The owner draws these two, and sets the buttons.
  BoardWidget board;
  ButtonRow buttons;

  [[nodiscard]] GridPosition cursor() const { return cursor_; }
  void moveTo(GridPosition cell);
  [[nodiscard]] bool isOnButtons() const { return isOnButtons_; }
  void focusButton(std::string_view label);
  void focusBoard() { isOnButtons_ = false; }
  [[nodiscard]] const std::string& typed() const { return typed_; }

  /// Runs the action of a button that is pressed. Escape and Backspace edit what is typed, so the
  /// owner should take them itself only while nothing is.
  [[nodiscard]] std::optional<Pick> handle(const Input& input, const Rules& rules);

 private:
  std::optional<Pick> handleMouse(const Input& input);
  bool handleTyping(const Input& input, const Rules& rules);
  void handleArrows(const Input& input, const Rules& rules);

  GridPosition cursor_ = GridPosition::at(0, 0);
  bool isOnButtons_ = false;
  std::string typed_;
};

/// The cell that `input` leads to from `cell`, if it is an arrow or a key that jumps.
[[nodiscard]] GridPosition stepped(GridPosition cell, const Input& input, const Rules& rules);

}  // namespace battleship::ui
