#include "battleship/ui/menu/prompter.h"

#include <array>

#include "battleship/ui/screen/layout.h"

namespace battleship::ui {
namespace {

constexpr int kLogoLines = 5;

void drawLogo(Canvas& canvas, Rect room) {
  using Picture = std::array<std::string_view, kLogoLines - 1>;
  constexpr Picture kBlocks{
      "                  ▐  ▗▖                 ",
      "               ▗▄▟█▙▄██ ▄▄              ",
      "      ━━━▟█▙▄▄▟████████████▄▄▟█▙━━━     ",
      "▝▜█████████████████████████████████████▛",
  };
  constexpr Picture kAscii{
      "                  |  __                 ",
      "               __/#\\_||__               ",
      "      ===/#\\__/##########\\__/#\\===      ",
      " \\####################################/ ",
  };
  int line = 0;
  for (const std::string_view part : canvas.hasUnicode() ? kBlocks : kAscii) {
    canvas.write(room.line(line++), {{std::string(part), {kOtherHull}}}, Align::Centre);
  }
  const Rect sea{0, room.y + line, canvas.bounds().width, 1};
  canvas.fill(sea, {kRipple, kSea});
  for (int x = 0; x < sea.width; ++x) {
    if (x % 7 == 1 || x % 11 == 3) canvas.put({x, sea.y}, L'~', {kRipple, kSea});
  }
}

}  // namespace

std::unique_ptr<Prompter> fullScreenPrompter() {
  return kit::fullScreenPrompter({std::string(kProgramTitle), kLogoLines, drawLogo});
}

}  // namespace battleship::ui
