#pragma once

#include <initializer_list>
#include <string_view>
#include <utility>

#include "battleship/core/rules.h"
#include "battleship/ui/screen/canvas.h"

namespace battleship::ui {

/// Where things go on a screen with two boards, from top to bottom. A 10x10 game fits in 80x24.
struct Stage {
  Stage(Rect window, const Rules& rules);

  /// One line for what is going on.
  Rect banner;
  Rect leftBoard;
  Rect rightBoard;
  /// Two lines under each board.
  Rect leftFacts;
  Rect rightFacts;
  /// Three lines or more, for messages.
  Rect feed;
  Rect legend;
  Rect buttons;
};

/// The window's first line: the program's name, `subject`, and `aside` on the right.
void drawTitleBar(Canvas& canvas, std::string_view subject, std::string_view aside = {});

/// The window's last line: each key with what it does. Those that do not fit are left out.
using KeyHelp = std::pair<std::string_view, std::string_view>;
void drawKeys(Canvas& canvas, std::initializer_list<KeyHelp> keys);

/// The ships of `fleet`, those not in `afloat` struck out, as pictures or as briefly as it takes.
[[nodiscard]] Line fleetLine(const ShipCounts& fleet, const ShipCounts& afloat, int width);

}  // namespace battleship::ui
