#include "kit/terminal/list_widget.h"

#include <algorithm>

#include "kit/unicode/unicode.h"

namespace kit {

void ListWidget::set(std::vector<ListItem> items) {
  items_ = std::move(items);
  select(selected_);
}

void ListWidget::select(std::size_t index) {
  selected_ = items_.empty() ? 0 : std::min(index, items_.size() - 1);
}

void ListWidget::draw(Canvas& canvas, Rect room) {
  room_ = room;
  if (room.height <= 0) return;
  const auto count = static_cast<int>(items_.size());
  const auto selected = static_cast<int>(selected_);
  first_ = std::clamp(first_, selected - room.height + 1, selected);
  first_ = std::clamp(first_, 0, std::max(0, count - room.height));
  for (int index = first_; index < std::min(count, first_ + room.height); ++index) {
    const ListItem& item = items_[static_cast<std::size_t>(index)];
    const Rect line = room.line(index - first_);
    const Style style = index == selected ? kFocusStyle : kTextStyle;
    canvas.fill(line, style);
    if (index == selected) canvas.put({line.x, line.y}, L'►', style);
    const Rect text = line.inset(2, 0);
    canvas.write(text, {{item.label, style}});
    const int taken = widthOf(item.label) + 2;
    canvas.write({text.x + taken, text.y, text.width - taken, 1},
                 {{item.value, index == selected ? style : Style{Colour::Accent}}}, Align::Right);
  }
  if (first_ > 0) canvas.put({room.right(), room.y}, L'↑', kAlertStyle);
  if (first_ + room.height < count) canvas.put({room.right(), room.bottom()}, L'↓', kAlertStyle);
}

std::optional<std::size_t> ListWidget::handle(const Input& input) {
  const std::size_t count = items_.size();
  if (count == 0) return std::nullopt;
  const auto page = static_cast<std::size_t>(std::max(1, room_.height));
  const auto pointed = static_cast<std::size_t>(first_ + input.at.y - room_.y);
  switch (input.key) {
    case Key::Up: select((selected_ + count - 1) % count); break;
    case Key::Tab:
    case Key::Down: select((selected_ + 1) % count); break;
    case Key::WheelUp: select(selected_ - std::min<std::size_t>(selected_, 1)); break;
    case Key::WheelDown: select(selected_ + 1); break;
    case Key::PageUp: select(selected_ - std::min(selected_, page)); break;
    case Key::PageDown: select(selected_ + page); break;
    case Key::Home: select(0); break;
    case Key::End: select(count); break;
    case Key::Enter: return selected_;
    case Key::Hover:
    case Key::Click:
      if (!room_.contains(input.at) || pointed >= count) break;
      select(pointed);
      if (input.key == Key::Click) return selected_;
      break;
    default: break;
  }
  return std::nullopt;
}

}  // namespace kit
