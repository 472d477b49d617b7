#include "kit/terminal/canvas.h"

#include <algorithm>
#include <array>

namespace kit {
namespace {

/// What stands for a character where the terminal has only ASCII.
wchar_t asciiFor(wchar_t character) {
  constexpr std::array<std::pair<std::wstring_view, wchar_t>, 16> kStandIns{{
      {L"─━", '-'},
      {L"│┃", '|'},
      {L"╭╮╰╯┌┐└┘├┤", '+'},
      {L"·…", '.'},
      {L"←◄‹", '<'},
      {L"→►›", '>'},
      {L"↑▲", '^'},
      {L"↓▼", 'v'},
      {L"■█", '#'},
      {L"×✕", 'x'},
      {L"○", 'o'},
      {L"★", '*'},
      {L"♠", 'S'},
      {L"♥", 'H'},
      {L"♣", 'C'},
      {L"♦", 'D'},
  }};
  if (character < 0x80) return character;
  for (const auto& [originals, standIn] : kStandIns) {
    if (originals.find(character) != std::wstring_view::npos) return standIn;
  }
  return '?';
}

}  // namespace

int widthOf(const Line& line) {
  int width = 0;
  for (const Span& span : line) width += widthOf(span.text);
  return width;
}

std::vector<std::string> wrappedTo(Size room, std::string_view text) {
  if (room.height <= 0) return {};
  std::vector<std::string> lines = wrapped(text, room.width);
  for (; std::ssize(lines) > room.height; lines.pop_back()) lines.end()[-2] += ' ' + lines.back();
  return lines;
}

Canvas::Canvas(Size size, bool hasUnicode)
    : size_(size),
      hasUnicode_(hasUnicode),
      cells_(static_cast<std::size_t>(size.width * size.height)) {}

std::string Canvas::text() const {
  std::wstring lines;
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) lines += at({x, y}).text;
    lines += L'\n';
  }
  return narrow(lines);
}

void Canvas::put(Point point, wchar_t character, Style style) {
  if (!hasUnicode_) character = asciiFor(character);
  const int width = widthOf(character);
  if (width == 0) return addAccent(point, character);
  const Point last{point.x + width - 1, point.y};
  if (!bounds().contains(point) || !bounds().contains(last)) return;
  vacate(point);
  vacate(last);
  cells_[indexOf(last)] = {L"", style};
  cells_[indexOf(point)] = {{character}, style};
}

int Canvas::write(Point start, std::string_view text, Style style) {
  const int width = widthOf(text);
  write({start.x, start.y, width, 1}, {{std::string(text), style}});
  return width;
}

void Canvas::write(Rect room, const Line& line, Align align) {
  if (room.height <= 0 || room.width <= 0) return;
  const int spare = room.width - widthOf(line);
  const int indent = align == Align::Left ? 0 : align == Align::Right ? spare : spare / 2;
  int x = room.x + std::max(0, indent);
  for (const Span& span : line) {
    for (const wchar_t character : widen(span.text)) {
      if (spare < 0 && x + widthOf(character) > room.right()) {
        return put({x, room.y}, L'…', span.style);
      }
      put({x, room.y}, character, span.style);
      x += widthOf(character);
    }
  }
}

int Canvas::paragraph(Rect room, std::string_view text, Style style, Align align) {
  int taken = 0;
  for (const std::string& line : wrappedTo({room.width, room.height}, text)) {
    write(room.line(taken++), {{line, style}}, align);
  }
  return taken;
}

void Canvas::fill(Rect area, Style style, wchar_t character) {
  for (int y = area.y; y <= area.bottom(); ++y) {
    for (int x = area.x; x <= area.right(); ++x) put({x, y}, character, style);
  }
}

void Canvas::frame(Rect area, Style style, std::string_view title, Style titleStyle) {
  fill(area, style, L'─');
  fill(area.inset(0, 1), style, L'│');
  fill(area.inset(1, 1), style);
  put({area.x, area.y}, L'╭', style);
  put({area.right(), area.y}, L'╮', style);
  put({area.x, area.bottom()}, L'╰', style);
  put({area.right(), area.bottom()}, L'╯', style);
  if (!title.empty()) write(area.inset(2, 0), {{' ' + std::string(title) + ' ', titleStyle}});
}

/// Blanks the other half of a wide character that is about to be half overwritten.
void Canvas::vacate(Point point) {
  const std::size_t index = indexOf(point);
  if (cells_[index].text.empty()) cells_[index - 1].text = L" ";
  if (point.x + 1 < size_.width && cells_[index + 1].text.empty()) cells_[index + 1].text = L" ";
}

void Canvas::addAccent(Point after, wchar_t accent) {
  constexpr std::size_t kMostInOneCell = 4;
  Point base{after.x - 1, after.y};
  if (!bounds().contains(base)) return;
  if (at(base).text.empty()) --base.x;
  if (at(base).text.size() < kMostInOneCell) cells_[indexOf(base)].text += accent;
}

}  // namespace kit
