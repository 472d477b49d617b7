#include "battleship/ui/screen/cell_painter.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "battleship/core/percent.h"
#include "battleship/ui/screen/glyphs.h"

namespace battleship::ui {
namespace {

Point middleOf(Rect box) { return {box.x + box.width / 2, box.y + (box.height - 1) / 2}; }

Style heatStyle(double shareOfHottest) {
  constexpr std::array<Style, 6> kRamp{{{kRipple, kSea},
                                        {Colour::Text, kHeat[0]},
                                        {Colour::Text, kHeat[1]},
                                        {Colour::Ink, kHeat[2]},
                                        {Colour::Ink, kHeat[3]},
                                        {Colour::Ink, kHeat[4]}}};
  // Squared, since on an open board nearly every cell is over half as likely as the best.
  const auto step = static_cast<std::size_t>(shareOfHottest * shareOfHottest * kRamp.size());
  return kRamp[std::min(step, kRamp.size() - 1)];
}

/// The block at `point` of a hull that fills `hull`, with its edges and corners cut back.
wchar_t blockOf(Rect hull, Point point, Size cell) {
  constexpr std::wstring_view kFlat = L"▐█▌▐█▌▐█▌";
  constexpr std::wstring_view kChamfered = L"▟█▙███▜█▛";
  constexpr std::wstring_view kInset = L"▗▄▖▐█▌▝▀▘";
  if (cell.width == 2) return L'█';
  const auto third = [](int at, int first, int last) -> std::size_t {
    return first == last || (at != first && at != last) ? 1 : at == first ? 0 : 2;
  };
  const std::wstring_view blocks = cell.height == 1   ? kFlat
                                   : cell.height == 2 ? kChamfered
                                                      : kInset;
  return blocks[3 * third(point.y, hull.y, hull.bottom()) + third(point.x, hull.x, hull.right())];
}

}  // namespace

CellPainter::CellPainter(Canvas& canvas, const BoardPicture& picture)
    : canvas_(canvas), picture_(picture) {
  if (picture.odds && picture.odds->best.isValid()) hottest_ = picture.odds->at(picture.odds->best);
  Area light;
  for (const Ship& ship : canonical(picture.hulls)) {
    (ship.blockedArea().intersects(light) ? shaded_ : light) |= ship.occupiedArea();
  }
}

void CellPainter::paint(GridPosition cell, Rect box) {
  const Look look = lookAt(cell);
  const Style style = styleAt(cell);
  if (isHull(look) && canvas_.hasUnicode()) {
    paintHull(cell, box, style.background);
  } else {
    canvas_.fill(box, {style.foreground, style.background});
  }
  if (look == Look::Water && picture_.odds && picture_.cursor != cell) {
    paintChance(picture_.odds->at(cell), box, style);
  } else {
    paintGlyph(look, box, style);
  }
}

void CellPainter::mark(GridPosition cell, Rect box) {
  if (picture_.cursor == cell) {
    canvas_.fill(box, kFocusStyle);
    paintGlyph(lookAt(cell), box, kFocusStyle);
    paintBrackets(box, box.height > 1 && canvas_.hasUnicode() ? L"┌┐└┘" : L"[][]", kFocusStyle);
  } else if (picture_.latest.contains(cell) && box.height == 2) {
    paintBrackets(box, canvas_.hasUnicode() ? L"╔╗╚╝" : L"()()", styleAt(cell));
  } else if (picture_.latest.contains(cell)) {
    const Point middle = middleOf(box);
    paintBrackets({middle.x - 1, middle.y, 3, 1}, L"()()", styleAt(cell));
  }
}

void CellPainter::paintBrackets(Rect box, std::wstring_view corners, Style style) {
  const int right = std::max(box.right(), box.x + 2);
  canvas_.put({box.x, box.y}, corners[0], style);
  canvas_.put({right, box.y}, corners[1], style);
  canvas_.put({box.x, box.bottom()}, corners[2], style);
  canvas_.put({right, box.bottom()}, corners[3], style);
}

bool CellPainter::isPreviewed(GridPosition cell) const {
  return picture_.preview && picture_.preview->contains(cell);
}

Look CellPainter::lookAt(GridPosition cell) const {
  if (!isPreviewed(cell)) return picture_[cell];
  return picture_.isPreviewLegal ? Look::Preview : Look::Illegal;
}

Ship CellPainter::hullAt(GridPosition cell) const {
  if (isPreviewed(cell)) return picture_.preview.value_or(Ship());
  for (const Ship& ship : picture_.hulls) {
    if (ship.contains(cell)) return ship;
  }
  return {cell, cell};
}

Style CellPainter::styleAt(GridPosition cell) const {
  const Look look = lookAt(cell);
  if (look == Look::Water && picture_.odds && hottest_ > 0) {
    return heatStyle(picture_.odds->at(cell) / hottest_);
  }
  const Style style = glyphOf(look).style;
  if (look == Look::Ship && shaded_.contains(cell)) return style.on(kOtherHull);
  if (look == Look::Sunk && shaded_.contains(cell)) return style.on(kOtherWreck);
  return style;
}

void CellPainter::paintHull(GridPosition cell, Rect box, Colour colour) {
  const Ship ship = hullAt(cell);
  const bool isAcross = shownDirection(ship.direction()) == Direction::Across;
  const Rect hull{box.x - (shownAt(cell).x - shownAt(ship.bow()).x) * box.width,
                  box.y - (shownAt(cell).y - shownAt(ship.bow()).y) * box.height,
                  box.width * (isAcross ? ship.length() : 1),
                  box.height * (isAcross ? 1 : ship.length())};
  const Look look = lookAt(cell);
  const Style style{colour, look == Look::Sunk ? kDepth : kSea};
  for (int y = box.y; y <= box.bottom(); ++y) {
    for (int x = box.x; x <= box.right(); ++x) {
      const wchar_t block = blockOf(hull, {x, y}, box.size());
      canvas_.put({x, y}, box.width == 2 && x == hull.x ? L' ' : block, style);
    }
  }
}

void CellPainter::paintGlyph(Look look, Rect box, Style style) {
  const Glyph& glyph = glyphOf(look);
  if (box.height == 1 || (!canvas_.hasUnicode() && !isHull(look))) {
    return canvas_.put(middleOf(box), glyph.on(canvas_), style);
  }
  if (!canvas_.hasUnicode()) return canvas_.fill(box.inset(1, 0), style, glyph.ascii);
  const Rect art = box.height == 2 ? box : box.centred({3, 3});
  const std::wstring_view characters = box.height == 2 ? glyph.fourByTwo : glyph.threeByThree;
  for (int index = 0; index < art.width * art.height; ++index) {
    const wchar_t character = characters[static_cast<std::size_t>(index)];
    if (character != L' ') {
      canvas_.put({art.x + index % art.width, art.y + index / art.width}, character, style);
    }
  }
}

/// In percent, or in tenths where there is room for one digit only. There `<` is under a tenth, so
/// that 0 still means no chance.
void CellPainter::paintChance(double chance, Rect box, Style style) {
  const Point middle = middleOf(box);
  if (box.width == 2) {
    const long tenths = std::min(99L, std::lround(100 * chance)) / 10;
    canvas_.write(middle, tenths == 0 && chance > 0 ? "<" : std::to_string(tenths), style);
    return;
  }
  const std::string figure = fmt::format("{:>2}", percentFigure(chance));
  const int left = std::max(box.x, middle.x + 1 - static_cast<int>(figure.size()));
  canvas_.write(Point{left, middle.y}, box.width > 4 ? figure + '%' : figure, style);
}

}  // namespace battleship::ui
