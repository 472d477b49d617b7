#pragma once

#include <cstdint>

namespace kit {

enum class Theme : std::uint8_t { Dark, Light };

/// The one that `Terminal` paints in.
inline Theme theme = Theme::Dark;

/// A colour by its use: xterm's number for it, and one of the eight that all terminals have; then
/// the same for the light theme.
struct Colour {
  enum Basic : std::uint8_t { Black, Red, Green, Yellow, Blue, Magenta, Cyan, White };

  std::uint8_t xterm;
  Basic basic;
  std::uint8_t lightXterm = xterm;
  Basic lightBasic = basic;

  /// `Ink` is for text on `Accent`, `Alert` or `Focus`.
  static const Colour Backdrop, Panel, Text, Muted, Ink, Accent, Alert, Focus;
};

inline constexpr Colour Colour::Backdrop{233, Black, 231, White};
inline constexpr Colour Colour::Panel{236, Black, 254, White};
inline constexpr Colour Colour::Text{254, White, 234, Black};
inline constexpr Colour Colour::Muted{246, White, 241, Black};
inline constexpr Colour Colour::Ink{16, Black, 231, White};
inline constexpr Colour Colour::Accent{81, Cyan, 25, Blue};
inline constexpr Colour Colour::Alert{215, Yellow, 124, Red};
inline constexpr Colour Colour::Focus{229, White, 54, Magenta};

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

}  // namespace kit
