#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kit/terminal/canvas.h"
#include "kit/terminal/input.h"

namespace kit {

struct ListItem {
  std::string label;
  /// Shown on the right.
  std::string value{};
};

/// Lines to choose from, with the arrows or the mouse. It scrolls if they are many.
class ListWidget {
 public:
  void set(std::vector<ListItem> items);
  [[nodiscard]] std::size_t selected() const { return selected_; }
  void select(std::size_t index);

  void draw(Canvas& canvas, Rect room);
  /// The item chosen, by Enter or by a click.
  [[nodiscard]] std::optional<std::size_t> handle(const Input& input);

 private:
  std::vector<ListItem> items_;
  std::size_t selected_ = 0;
  int first_ = 0;
  Rect room_;
};

}  // namespace kit
