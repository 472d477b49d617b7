#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kit {

/// Someone else's text, made safe for a terminal: valid UTF-8 of at most `maxCharacters`, with `?`
/// in place of control characters and of those that reorder a line.
[[nodiscard]] std::string printable(std::string_view text,
                                    std::size_t maxCharacters = std::string::npos);
/// `printable`, cut between characters to at most `maxBytes`.
[[nodiscard]] std::string truncated(std::string_view text, std::size_t maxBytes);

/// The form in which people's names are compared: Unicode's NFKC_Casefold, with runs of white space
/// as one blank and none at the ends. It is for comparing, not for showing.
[[nodiscard]] std::string foldedName(std::string_view name);

/// The characters of `printable`.
[[nodiscard]] std::wstring widen(std::string_view text,
                                 std::size_t maxCharacters = std::string::npos);
[[nodiscard]] std::string narrow(std::wstring_view text);

/// The columns that it takes on a terminal: 2 for Chinese, 0 for an accent.
[[nodiscard]] int widthOf(wchar_t character);
[[nodiscard]] int widthOf(std::string_view text);

/// Breaks text into lines of at most `width` columns, between words where it can.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, int width);

}  // namespace kit
