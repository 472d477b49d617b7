#pragma once

#include <string_view>

#include "battleship/core/rules.h"
#include "battleship/ui/screen/toolkit.h"

namespace battleship::ui {

/// Where things go on a screen with two boards, from top to bottom. A 10x10 game fits in 80x24.
struct Layout {
  /// With `isSingle`, one board has the whole width, and is both the left and the right one.
  Layout(Rect window, const Rules& rules, bool isSingle = false);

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

inline constexpr std::string_view kProgramTitle = "BATTLESHIP";

inline void drawTitleBar(Canvas& canvas, std::string_view subject, std::string_view aside = {}) {
  kit::drawTitleBar(canvas, kProgramTitle, subject, aside);
}

/// The ships of `fleet`, those not in `afloat` struck out, as pictures or as briefly as it takes.
[[nodiscard]] Line fleetLine(const ShipCounts& fleet, const ShipCounts& afloat, int width);

}  // namespace battleship::ui
