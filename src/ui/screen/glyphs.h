#pragma once

#include <initializer_list>
#include <string_view>

#include "battleship/ui/screen/board_picture.h"
#include "battleship/ui/screen/toolkit.h"

namespace battleship::ui {

/// How a `Look` is drawn.
struct Glyph {
  std::string_view name;
  wchar_t ascii;
  wchar_t unicode;
  /// For cells two lines high: four characters for the upper line, then four for the lower.
  std::wstring_view fourByTwo;
  /// The same for the middle of cells three lines high.
  std::wstring_view threeByThree;
  Style style;

  [[nodiscard]] wchar_t on(const Canvas& canvas) const {
    return canvas.hasUnicode() ? unicode : ascii;
  }
};

[[nodiscard]] const Glyph& glyphOf(Look look);
[[nodiscard]] inline bool isHull(Look look) { return look >= Look::Ship; }

/// Each glyph with its name.
[[nodiscard]] Line legend(const Canvas& canvas, std::initializer_list<Look> looks);

/// Sets what F1 says on a screen with boards: `about`, then the rules and every sign.
void setBoardHelp(Canvas& canvas, const Rules& rules, std::string_view about);

}  // namespace battleship::ui
