#pragma once

#include <string>
#include <string_view>

#include "kit/terminal/canvas.h"
#include "kit/terminal/input.h"

namespace kit {

/// One line of text to edit. Up and Down turn the character at the caret, as on an arcade
/// machine, so that the arrows alone can write a name.
class TextEntry {
 public:
  /// `text` is a suggestion: typing replaces it, unless the caret is moved first.
  TextEntry(std::string_view text, std::size_t maxCharacters, bool isSecret = false);

  /// Throws `InputError` if it has too many characters.
  [[nodiscard]] std::string text() const;

  void draw(Canvas& canvas, Rect room, bool hasFocus) const;
  /// False for input that is not for it, such as Enter, or Right at the end.
  bool handle(const Input& input);

 private:
  void turnCharacter(bool forward);

  std::wstring text_;
  std::size_t maxCharacters_;
  bool isSecret_;
  std::size_t caret_;
  bool isSuggestion_ = true;
};

}  // namespace kit
