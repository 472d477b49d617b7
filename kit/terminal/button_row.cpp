#include "kit/terminal/button_row.h"

#include <algorithm>
#include <cwctype>

#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace kit {
namespace {

Line faceOf(const Button& button, bool isSelected) {
  const Style style = isSelected ? kFocusStyle : kPanelStyle;
  const Style edge = isSelected ? style : kMutedStyle.on(Colour::Panel);
  Style underlined = style;
  underlined.underlined = true;
  const std::string& label = button.label;
  const std::size_t hotkey = std::min(label.size(), toLower(label).find_first_of(button.hotkeys));
  return {{isSelected ? ">" : "[", edge},
          {label.substr(0, hotkey), style},
          {label.substr(hotkey, 1), underlined},
          {label.substr(std::min(label.size(), hotkey + 1)), style},
          {isSelected ? "<" : "]", edge}};
}

}  // namespace

void ButtonRow::set(std::vector<Button> buttons, int reservedLetters) {
  const std::string kept = selected_ < buttons_.size() ? buttons_[selected_].label : "";
  if (buttons.size() != buttons_.size()) {
    selected_ = 0;
    places_.clear();
  }
  buttons_ = std::move(buttons);
  for (Button& button : buttons_) {
    std::erase_if(button.hotkeys,
                  [&](char key) { return key >= 'a' && key < 'a' + reservedLetters; });
  }
  select(kept);
}

void ButtonRow::select(std::string_view label) {
  for (std::size_t index = 0; index < buttons_.size(); ++index) {
    if (buttons_[index].label == label) selected_ = index;
  }
}

int ButtonRow::width() const {
  int width = -1;
  for (const Button& button : buttons_) width += widthOf(button.label) + 3;
  return width;
}

void ButtonRow::draw(Canvas& canvas, Rect room, bool hasFocus, Align align) {
  const int spare = room.width - width();
  int x =
      room.x + (align == Align::Left ? 0 : std::max(0, align == Align::Right ? spare : spare / 2));
  places_.clear();
  for (const Button& button : buttons_) {
    places_.push_back({x, room.y, widthOf(button.label) + 2, 1});
    x += places_.back().width + (spare < 0 ? 0 : 1);
  }
  // A row that is too long even without gaps slides to show the selected button.
  const int slide = places_.empty() ? 0 : std::max(0, places_[selected_].right() - room.right());
  for (std::size_t index = 0; index < buttons_.size(); ++index) {
    places_[index].x -= slide;
    canvas.write(places_[index], faceOf(buttons_[index], hasFocus && index == selected_));
  }
}

bool ButtonRow::handle(const Input& input, bool hasFocus) {
  const auto lower = static_cast<wchar_t>(std::towlower(static_cast<std::wint_t>(input.character)));
  for (std::size_t index = 0; index < buttons_.size(); ++index) {
    const bool isClicked =
        input.key == Key::Click && index < places_.size() && places_[index].contains(input.at);
    const bool isTyped = input.key == Key::Character &&
                         widen(buttons_[index].hotkeys).find(lower) != std::wstring::npos;
    if (isClicked || isTyped || (hasFocus && input.key == Key::Enter && index == selected_)) {
      const auto action = buttons_[index].action;  // A copy, since it may replace the buttons.
      action();
      return true;
    }
  }
  if (!hasFocus || buttons_.empty()) return false;
  if (input.key != Key::Left && input.key != Key::Right) return false;
  selected_ = (selected_ + (input.key == Key::Right ? 1 : buttons_.size() - 1)) % buttons_.size();
  return true;
}

}  // namespace kit
