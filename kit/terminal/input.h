#pragma once

#include <cstdint>

#include "kit/terminal/geometry.h"

namespace kit {

enum class Key : std::uint8_t {
  None,  ///< Nothing was pressed, but the window or something that it shows has changed.
  Character,
  Up,
  Down,
  Left,
  Right,
  Enter,
  Escape,
  Backspace,
  Delete,
  Tab,
  Home,
  End,
  PageUp,
  PageDown,
  Help,  ///< F1, which `Terminal` takes for itself.
  // The mouse comes last.
  Click,
  RightClick,
  Hover,
  WheelUp,
  WheelDown,
};

/// A key press, or something that the mouse did.
struct Input {
  Key key = Key::None;
  wchar_t character = 0;
  Point at{};

  [[nodiscard]] bool isMouse() const { return key >= Key::Click; }
  [[nodiscard]] bool types(wchar_t wanted) const {
    return key == Key::Character && character == wanted;
  }
};

}  // namespace kit
