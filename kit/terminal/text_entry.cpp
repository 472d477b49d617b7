#include "kit/terminal/text_entry.h"

#include "kit/terminal/line_input.h"
#include "kit/unicode/unicode.h"

namespace kit {

TextEntry::TextEntry(std::string_view text, std::size_t maxCharacters, bool isSecret)
    : text_(widen(text)),
      maxCharacters_(maxCharacters),
      isSecret_(isSecret),
      caret_(text_.size()) {}

std::string TextEntry::text() const {
  requireAtMost(maxCharacters_, narrow(text_));
  return narrow(text_);
}

void TextEntry::draw(Canvas& canvas, Rect room, bool hasFocus) const {
  const std::wstring visible = (isSecret_ ? std::wstring(text_.size(), L'*') : text_) + L' ';
  std::size_t first = 0;
  while (first < caret_ &&
         widthOf(narrow(visible.substr(first, caret_ - first))) > room.width - 3) {
    ++first;
  }
  Style style = isSuggestion_ ? Style{Colour::Accent, Colour::Panel} : kPanelStyle;
  style.underlined = true;
  canvas.fill(room, style);
  canvas.write(room, {{narrow(visible.substr(first, caret_ - first)), style},
                      {narrow(visible.substr(caret_, 1)), hasFocus ? kFocusStyle : style},
                      {narrow(visible.substr(caret_ + 1)), style}});
}

bool TextEntry::handle(const Input& input) {
  switch (input.key) {
    case Key::Character:
      if (isSuggestion_) text_.erase(caret_ = 0);
      // Past the limit too, so that a long text is refused and not cut.
      if (text_.size() < maxCharacters_ + LineInput::kMaxLineBytes)
        text_.insert(caret_++, 1, input.character);
      break;
    case Key::Backspace:
      if (caret_ > 0) text_.erase(--caret_, 1);
      break;
    case Key::Delete: text_.erase(caret_, 1); break;
    case Key::Left: caret_ -= caret_ > 0 ? 1 : 0; break;
    case Key::Right:
      if (caret_ == text_.size()) return false;
      ++caret_;
      break;
    case Key::Home: caret_ = 0; break;
    case Key::End: caret_ = text_.size(); break;
    case Key::Up:
    case Key::Down: turnCharacter(input.key == Key::Up); break;
    default: return false;
  }
  isSuggestion_ = false;
  return true;
}

void TextEntry::turnCharacter(bool forward) {
  constexpr std::wstring_view kWheel =
      L" abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_/-+:.9876543210";
  if (caret_ >= maxCharacters_) return;
  if (caret_ == text_.size()) text_ += L' ';
  const std::size_t found = kWheel.find(text_[caret_]);
  const std::size_t now = found == std::wstring_view::npos ? 0 : found;
  text_[caret_] = kWheel[(now + (forward ? 1 : kWheel.size() - 1)) % kWheel.size()];
}

}  // namespace kit
