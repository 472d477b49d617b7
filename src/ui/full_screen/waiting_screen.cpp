#include <algorithm>

#include "battleship/ui/full_screen/notices.h"
#include "kit/terminal/qr_picture.h"
#include "kit/unicode/unicode.h"

namespace battleship::ui {
namespace {

/// What a scanner looks for around a code. Half of it will do where the window is small.
constexpr int kQuietZone = 4;
constexpr int kLeastTextWidth = 30;

/// With as wide a margin as fits beside the text. Empty if there is no code, or no room for it.
std::vector<std::string> fittingQr(const seat::View& view, Rect room) {
  for (const int margin : {kQuietZone, kQuietZone / 2}) {
    auto lines = kit::qrPicture(view.webQr, margin);
    const Size size{kit::widthOf(lines.front()) + kLeastTextWidth, static_cast<int>(lines.size())};
    if (!view.webQr.empty() && size.fitsIn(room.size())) return lines;
  }
  return {};
}

/// At the left of `room`, of which it returns the rest.
Rect drawQr(Canvas& canvas, Rect room, const std::vector<std::string>& lines) {
  // Without colour the terminal's own two are used, and on a light theme they are the wrong way
  // round.
  const Style style{
      {231, Colour::White}, {16, Colour::Black}, false, kit::theme == kit::Theme::Light};
  const int width = kit::widthOf(lines.front());
  int y = room.centred({width, static_cast<int>(lines.size())}).y;
  for (const std::string& line : lines) canvas.write(Point{room.x, y++}, line, style);
  return {room.x + width + 1, room.y, room.width - width - 1, room.height};
}

}  // namespace

Rect drawWaiting(Canvas& canvas, const seat::View& view) {
  constexpr int kFeedLines = 3;
  constexpr int kWidestWithQr = 100;
  Rect room = canvas.bounds().inset(0, 1);
  const auto code = fittingQr(view, room);
  const bool hasQr = !code.empty() && canvas.hasUnicode();
  if (hasQr)
    room = drawQr(canvas, room.centred({std::min(room.width, kWidestWithQr), room.height}), code);
  std::vector<Span> text{{view.status, kStrongStyle}};
  if (!view.webLink.empty()) {
    text.insert(text.end(), {{""},
                             {hasQr ? "Scan the code, or open:" : "In a browser, open:"},
                             {view.webLink, kAccentStyle}});
    for (const std::string& link : view.otherWebLinks) text.push_back({"or " + link, kMutedStyle});
    if (!hasQr && canvas.hasUnicode())
      text.push_back({"A larger window shows a QR code.", kMutedStyle});
  }
  if (!view.joinCommands.empty())
    text.insert(text.end(), {{""}, {"The other player can join with:"}});
  for (const std::string& command : view.joinCommands) text.push_back({command, kAccentStyle});
  const Rect rest = drawCard(canvas, room, "Waiting for an opponent", text, kFeedLines + 2);
  drawFeed(canvas, rest.inset(0, 1), view);
  return rest.line(rest.height - 1);
}

}  // namespace battleship::ui
