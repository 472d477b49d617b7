#pragma once

namespace kit {

// All in characters, counted from the window's top left corner.

struct Point {
  int x = 0;
  int y = 0;

  friend bool operator==(Point, Point) = default;
};

struct Size {
  int width = 0;
  int height = 0;

  [[nodiscard]] bool fitsIn(Size room) const {
    return width <= room.width && height <= room.height;
  }
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  /// The last column and the last line inside.
  [[nodiscard]] int right() const { return x + width - 1; }
  [[nodiscard]] int bottom() const { return y + height - 1; }
  [[nodiscard]] Size size() const { return {width, height}; }
  [[nodiscard]] bool contains(Point point) const {
    return point.x >= x && point.x <= right() && point.y >= y && point.y <= bottom();
  }
  [[nodiscard]] Rect line(int index) const { return {x, y + index, width, 1}; }
  /// What is left without the first so many lines.
  [[nodiscard]] Rect below(int lines) const { return {x, y + lines, width, height - lines}; }
  [[nodiscard]] Rect inset(int across, int down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  [[nodiscard]] Rect centred(Size inner) const {
    return {x + (width - inner.width) / 2, y + (height - inner.height) / 2, inner.width,
            inner.height};
  }
};

}  // namespace kit
