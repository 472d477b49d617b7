// Lets the program link until these have their definitions.
#include <stdexcept>

#include "battleship/ui/front_end.h"

namespace battleship::ui {
__attribute__((weak)) void playPlain(Game&, const FrontEndOptions&, int, std::ostream&) {
  throw std::logic_error("no line interface yet");
}
__attribute__((weak)) void playFullScreen(Game&, const FrontEndOptions&) {
  throw std::logic_error("no full screen yet");
}
}  // namespace battleship::ui
