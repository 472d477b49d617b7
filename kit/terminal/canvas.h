#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kit/terminal/geometry.h"
#include "kit/terminal/style.h"
#include "kit/unicode/unicode.h"

namespace kit {

/// A piece of a line in one style.
struct Span {
  std::string text;
  Style style{};
};
using Line = std::vector<Span>;

[[nodiscard]] int widthOf(const Line& line);

/// Wraps `text`. What does not fit stays on the last line, which then ends in an ellipsis when
/// drawn.
[[nodiscard]] std::vector<std::string> wrappedTo(Size room, std::string_view text);

enum class Align : std::uint8_t { Left, Centre, Right };

/// One picture of the whole window, in memory. Screens draw a new one for every change. All text
/// is UTF-8, and falls back to ASCII by itself; whatever lies outside is cut off.
class Canvas {
 public:
  struct Cell {
    /// A character with its accents; empty for the second half of a wide one.
    std::wstring text = L" ";
    Style style{};
  };

  /// What F1 shows over this picture.
  struct Help {
    /// Paragraphs, a line each.
    std::string text;
    /// The keys and the button are `drawKeys`' to set.
    std::string keys;
    Rect button;
  };

  Canvas(Size size, bool hasUnicode);

  [[nodiscard]] Rect bounds() const { return {0, 0, size_.width, size_.height}; }
  [[nodiscard]] bool hasUnicode() const { return hasUnicode_; }
  [[nodiscard]] const Cell& at(Point point) const { return cells_[indexOf(point)]; }
  /// Every line, without styles.
  [[nodiscard]] std::string text() const;

  [[nodiscard]] Help& help() { return help_; }
  void setHelp(std::string text) { help_.text = std::move(text); }

  void put(Point point, wchar_t character, Style style);
  /// Returns the columns taken.
  int write(Point start, std::string_view text, Style style = {});
  /// On the first line of `room`. Text that is too long ends in an ellipsis.
  void write(Rect room, const Line& line, Align align = Align::Left);
  /// Wraps it to `room`, and returns the lines taken.
  int paragraph(Rect room, std::string_view text, Style style = {}, Align align = Align::Left);
  void fill(Rect area, Style style, wchar_t character = L' ');
  /// A border on the edge of `area`, with a blank inside.
  void frame(Rect area, Style style, std::string_view title = {}, Style titleStyle = kStrongStyle);

 private:
  [[nodiscard]] std::size_t indexOf(Point point) const {
    return static_cast<std::size_t>(point.y * size_.width + point.x);
  }
  void vacate(Point point);
  void addAccent(Point after, wchar_t accent);

  Size size_;
  bool hasUnicode_;
  std::vector<Cell> cells_;
  Help help_;
};

}  // namespace kit
