#include "battleship/ui/screen/layout.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/ui/screen/board_widget.h"
#include "kit/unicode/unicode.h"

namespace battleship::ui {

Layout::Layout(Rect window, const Rules& rules, bool isSingle) {
  constexpr int kFactLines = 2;
  constexpr int kLeastFeed = 3;
  constexpr int kMostFeed = 6;
  constexpr int kSingleLines = 3;  // The banner, the legend and the buttons.
  constexpr int kLeastColumn = 37;

  const Rect room = window.inset(0, 1);
  const int others = kSingleLines + kFactLines + kLeastFeed;
  const int widest = isSingle ? room.width : (room.width - 1) / 2;
  const Size board = BoardWidget::sizeIn({widest, room.height - others}, rules);
  const int column = std::max(board.width, std::min(kLeastColumn, (room.width - 1) / 2));
  const int gap = std::clamp(room.width - 2 * column - 2, 1, 6);

  const int spare = room.height - others - board.height;
  const int air = spare >= 4 ? 1 : 0;
  const int feedLines = std::min(kMostFeed, kLeastFeed + spare - 3 * air);
  const Rect all = room.centred({std::min(room.width, 2 * column + gap),
                                 kSingleLines + board.height + kFactLines + feedLines + 3 * air});

  banner = all.line(0);
  leftBoard = Rect{all.x, all.y + 1 + air, column, board.height}.centred(board);
  rightBoard = {leftBoard.x + column + gap, leftBoard.y, board.width, board.height};
  leftFacts = {all.x, leftBoard.bottom() + 1, column, kFactLines};
  rightFacts = {all.x + column + gap, leftFacts.y, column, kFactLines};
  if (isSingle) {
    leftBoard = rightBoard = Rect{all.x, leftBoard.y, all.width, board.height}.centred(board);
    leftFacts = rightFacts = {all.x, leftFacts.y, all.width, kFactLines};
  }
  feed = {all.x + 1, leftFacts.bottom() + 1 + air, all.width - 2, feedLines};
  legend = {room.x, feed.bottom() + 1, room.width, 1};
  buttons = {room.x, all.bottom(), room.width, 1};
}

Line fleetLine(const ShipCounts& fleet, const ShipCounts& afloat, int width) {
  Line pictures;
  Line digits;
  Line counts;
  for (int length = kMaxShipLength; length >= 1; --length) {
    for (int ship = 0; ship < fleet[length]; ++ship) {
      const bool isAfloat = ship < afloat[length];
      const Style style = isAfloat ? kTextStyle : Style{kWreck};
      const std::wstring picture(static_cast<std::size_t>(length), isAfloat ? L'■' : L'×');
      pictures.push_back({' ' + kit::narrow(picture), style});
      digits.push_back({isAfloat ? fmt::format(" {}", length) : " ×", style});
    }
    if (afloat[length] > 0) counts.push_back({fmt::format(" {}×{}", afloat[length], length)});
  }
  return widthOf(pictures) <= width ? pictures : widthOf(digits) <= width ? digits : counts;
}

}  // namespace battleship::ui
