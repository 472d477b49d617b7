#pragma once

#include <cstdint>

namespace battleship::ui {

/// Colours by their use. They are blues against oranges, and differ in lightness too, so that they
/// stay apart under every kind of colour blindness. None carries a meaning that no glyph does.
enum class Colour : std::uint8_t {
  Backdrop,
  Panel,
  Text,
  Muted,
  Ink,  ///< Text on a light colour.
  Accent,
  Alert,
  Focus,
  Sea,
  Ripple,
  Depth,  ///< Water that holds no ship.
  Hull,
  OtherHull,  ///< For a ship that touches another.
  Deck,
  Fire,
  Wreck,
  OtherWreck,
  Heat1,
  Heat2,
  Heat3,
  Heat4,
  Heat5,
};

/// The terminal's number for `colour`, if it has so many `colours` (8 or more).
[[nodiscard]] short colourNumber(Colour colour, int colours);

struct Style {
  Colour foreground = Colour::Text;
  Colour background = Colour::Backdrop;
  bool bold = false;
  /// Whether to swap light and dark where there is no colour.
  bool standsOut = false;
  bool underlined = false;

  [[nodiscard]] constexpr Style on(Colour colour) const {
    return {foreground, colour, bold, standsOut, underlined};
  }
};

inline constexpr Style kTextStyle{};
inline constexpr Style kStrongStyle{.bold = true};
inline constexpr Style kMutedStyle{Colour::Muted};
inline constexpr Style kAccentStyle{Colour::Accent, Colour::Backdrop, true};
inline constexpr Style kAlertStyle{Colour::Alert, Colour::Backdrop, true};
inline constexpr Style kPanelStyle{Colour::Text, Colour::Panel};
inline constexpr Style kFocusStyle{Colour::Ink, Colour::Focus, false, true};

}  // namespace battleship::ui
