#include "kit/terminal/bars.h"

#include <fmt/format.h>

#include <algorithm>

#include "kit/unicode/unicode.h"

namespace kit {

void drawTitleBar(Canvas& canvas, std::string_view program, std::string_view subject,
                  std::string_view aside) {
  const Rect bar = canvas.bounds().line(0);
  canvas.fill(bar, kPanelStyle);
  const int asideWidth = std::min(widthOf(aside), bar.width - widthOf(program) - 6);
  canvas.write({bar.x, bar.y, bar.width - asideWidth - 2, 1},
               {{fmt::format(" {} ", program), kFocusStyle.on(Colour::Accent)},
                {' ' + std::string(subject), kPanelStyle}});
  canvas.write({bar.right() - asideWidth, bar.y, asideWidth, 1},
               {{std::string(aside), kPanelStyle}});
}

void drawKeys(Canvas& canvas, std::initializer_list<KeyHelp> keys) {
  const Line button{{"[F1 Help]", kFocusStyle.on(Colour::Accent)}};
  const Rect bar = canvas.bounds().line(canvas.bounds().bottom());
  const Rect room{bar.x, bar.y, bar.width - widthOf(button), 1};
  Canvas::Help& help = canvas.help();
  help.button = {room.right() + 1, bar.y, widthOf(button), 1};
  help.keys.clear();
  Line line;
  for (const auto& [key, effect] : keys) {
    const auto padding = static_cast<std::size_t>(std::max(1, 12 - widthOf(key)));
    help.keys += fmt::format("{}{}{}\n", key, std::string(padding, ' '), effect);
    if (widthOf(line) + widthOf(key) + widthOf(effect) + 4 > room.width) continue;
    line.push_back(
        {fmt::format("{}{} ", line.empty() ? "" : "  ", key), kAccentStyle.on(Colour::Panel)});
    line.push_back({std::string(effect), kPanelStyle});
  }
  canvas.fill(bar, kPanelStyle);
  canvas.write(room, line, Align::Centre);
  canvas.write(help.button, button);
}

}  // namespace kit
