#pragma once

#include <initializer_list>
#include <string_view>
#include <utility>

#include "kit/terminal/canvas.h"

namespace kit {

/// The window's first line: the program's name, `subject`, and `aside` on the right.
void drawTitleBar(Canvas& canvas, std::string_view program, std::string_view subject,
                  std::string_view aside);

/// The window's last line: each key with what it does, and a button for the help, which also
/// lists the keys that do not fit here.
using KeyHelp = std::pair<std::string_view, std::string_view>;
void drawKeys(Canvas& canvas, std::initializer_list<KeyHelp> keys);

}  // namespace kit
