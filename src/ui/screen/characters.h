#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace battleship::ui {

/// The characters of UTF-8 text, made safe to print.
[[nodiscard]] std::wstring widen(std::string_view text);
[[nodiscard]] std::string narrow(std::wstring_view text);

/// The columns that it takes in the current locale: 2 for Chinese, 0 for an accent.
[[nodiscard]] int widthOf(wchar_t character);
[[nodiscard]] int widthOf(std::string_view text);

/// What stands for a character where the terminal has only ASCII.
[[nodiscard]] wchar_t asciiFor(wchar_t character);

/// Breaks text into lines of at most `width` columns, between words where it can.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, int width);

}  // namespace battleship::ui
