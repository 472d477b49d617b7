#pragma once

#include <array>

#include "kit/terminal/bars.h"
#include "kit/terminal/dialog.h"
#include "kit/terminal/list_widget.h"
#include "kit/terminal/terminal.h"

namespace battleship::ui {

using kit::Align, kit::Button, kit::ButtonRow, kit::Canvas, kit::Colour, kit::Dialog, kit::Input,
    kit::Key, kit::Line, kit::ListItem, kit::ListWidget, kit::Point, kit::Rect, kit::Size,
    kit::Span, kit::Style, kit::Terminal;
using kit::kAccentStyle, kit::kAlertStyle, kit::kFocusStyle, kit::kMutedStyle, kit::kStrongStyle,
    kit::kTextStyle;

// Blues against oranges, which differ in lightness too, so that they stay apart under every kind of
// colour blindness. None carries a meaning that no glyph does.
inline constexpr Colour kSea{25, Colour::Blue, 153, Colour::Cyan};
inline constexpr Colour kRipple{117, Colour::Cyan, 25, Colour::Blue};
/// Water that holds no ship.
inline constexpr Colour kDepth{17, Colour::Black, 195, Colour::White};
inline constexpr Colour kHull{252, Colour::White, 239, Colour::Black};
/// For a ship that touches another.
inline constexpr Colour kOtherHull{247, Colour::White, 243, Colour::Black};
inline constexpr Colour kDeck{243, Colour::Black, 251, Colour::White};
inline constexpr Colour kFire{214, Colour::Yellow, 166, Colour::Red};
inline constexpr Colour kWreck{130, Colour::Red, 173, Colour::Yellow};
inline constexpr Colour kOtherWreck{94, Colour::Red, 180, Colour::Yellow};
inline constexpr std::array<Colour, 5> kHeat{{{26, Colour::Blue, 117, Colour::Cyan},
                                              {33, Colour::Blue, 75, Colour::Cyan},
                                              {39, Colour::Cyan, 26, Colour::Blue},
                                              {81, Colour::Cyan, 20, Colour::Blue},
                                              {159, Colour::Cyan, 18, Colour::Blue}}};

}  // namespace battleship::ui
