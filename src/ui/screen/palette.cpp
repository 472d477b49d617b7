#include "battleship/ui/screen/palette.h"

namespace battleship::ui {

short colourNumber(Colour colour, int colours) {
  enum Basic : short { kBlack = 0, kRed = 1, kYellow = 3, kBlue = 4, kCyan = 6, kWhite = 7 };
  const auto pick = [&](short xterm, short basic) { return colours >= 256 ? xterm : basic; };
  switch (colour) {
    case Colour::Backdrop: return pick(233, kBlack);
    case Colour::Panel: return pick(236, kBlack);
    case Colour::Text: return pick(254, kWhite);
    case Colour::Muted: return pick(246, kWhite);
    case Colour::Ink: return pick(16, kBlack);
    case Colour::Accent: return pick(81, kCyan);
    case Colour::Alert: return pick(215, kYellow);
    case Colour::Focus: return pick(229, kWhite);
    case Colour::Sea: return pick(25, kBlue);
    case Colour::Ripple: return pick(117, kCyan);
    case Colour::Depth: return pick(17, kBlack);
    case Colour::Hull: return pick(252, kWhite);
    case Colour::OtherHull: return pick(247, kWhite);
    case Colour::Deck: return pick(243, kBlack);
    case Colour::Fire: return pick(214, kYellow);
    case Colour::Wreck: return pick(130, kRed);
    case Colour::OtherWreck: return pick(94, kRed);
    case Colour::Heat1: return pick(26, kBlue);
    case Colour::Heat2: return pick(33, kBlue);
    case Colour::Heat3: return pick(39, kCyan);
    case Colour::Heat4: return pick(81, kCyan);
    case Colour::Heat5: return pick(159, kCyan);
  }
  return kWhite;
}

}  // namespace battleship::ui
