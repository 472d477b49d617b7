#include "battleship/ui/screen/board_picker.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "kit/text/text.h"

namespace battleship::ui {

void BoardPicker::moveTo(GridPosition cell) {
  cursor_ = cell;
  board.reveal(cell);
}

void BoardPicker::focusButton(std::string_view label) {
  buttons.select(label);
  isOnButtons_ = true;
}

std::optional<BoardPicker::Pick> BoardPicker::handle(const Input& input, const Rules& rules) {
  if (input.key == Key::None) return std::nullopt;
  if (input.isMouse()) return handleMouse(input);
  if (typed_.empty() && buttons.handle(input, isOnButtons_)) return std::nullopt;
  if (handleTyping(input, rules)) return std::nullopt;
  std::string typed(kit::trim(std::exchange(typed_, {})));
  if (input.key == Key::Enter) return Pick{cursor_, std::move(typed)};
  handleArrows(input, rules);
  return std::nullopt;
}

std::optional<BoardPicker::Pick> BoardPicker::handleMouse(const Input& input) {
  if (buttons.handle(input, isOnButtons_) || board.handle(input)) return std::nullopt;
  const auto cell = board.cellAt(input.at);
  // A mouse that is only nudged must not take the cursor away from the keyboard's work.
  const bool mayHover = input.key == Key::Hover && typed_.empty() && !isOnButtons_;
  if (!cell || (input.key != Key::Click && !mayHover)) return std::nullopt;
  cursor_ = *cell;
  if (input.key != Key::Click) return std::nullopt;
  typed_.clear();
  isOnButtons_ = false;
  return Pick{cursor_, {}, true};
}

bool BoardPicker::handleTyping(const Input& input, const Rules& rules) {
  constexpr std::size_t kLongest = 200;
  if (input.key == Key::Backspace && !typed_.empty()) {
    typed_.pop_back();
  } else if (input.key == Key::Character) {
    const bool isAscii = input.character < 0x80;
    if (!isAscii || typed_.size() >= kLongest) return true;
    if (typed_.empty() && std::isalnum(input.character) == 0) return true;
    typed_ += static_cast<char>(input.character);
    isOnButtons_ = false;
  } else {
    return false;
  }
  if (const auto cell = GridPosition::parse(typed_); cell && rules.contains(*cell)) moveTo(*cell);
  return true;
}

void BoardPicker::handleArrows(const Input& input, const Rules& rules) {
  if (input.key == Key::Tab) {
    isOnButtons_ = !isOnButtons_;
  } else if (isOnButtons_) {
    isOnButtons_ = input.key != Key::Up;
  } else if (input.key == Key::Down && shownAt(cursor_).y == shownSize(rules).height - 1) {
    isOnButtons_ = true;
  } else {
    moveTo(stepped(cursor_, input, rules));
  }
}

GridPosition stepped(GridPosition cell, const Input& input, const Rules& rules) {
  constexpr int kPage = 10;
  const Size board = shownSize(rules);
  auto [column, row] = shownAt(cell);
  switch (input.key) {
    case Key::Up: --row; break;
    case Key::Down: ++row; break;
    case Key::Left: --column; break;
    case Key::Right: ++column; break;
    case Key::PageUp: row -= kPage; break;
    case Key::PageDown: row += kPage; break;
    case Key::Home: column = 0; break;
    case Key::End: column = board.width; break;
    default: break;
  }
  return shownCell(std::clamp(row, 0, board.height - 1), std::clamp(column, 0, board.width - 1));
}

}  // namespace battleship::ui
