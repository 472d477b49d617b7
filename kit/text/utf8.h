#pragma once

#include <string>
#include <string_view>

namespace kit {

/// Someone else's text, made safe for a terminal: valid UTF-8 of at most `maxCharacters`, with `?`
/// in place of control characters and of those that reorder a line.
[[nodiscard]] std::string printable(std::string_view text,
                                    std::size_t maxCharacters = std::string::npos);
/// `printable`, cut between characters to at most `maxBytes`.
[[nodiscard]] std::string truncated(std::string_view text, std::size_t maxBytes);

/// The characters of `printable`.
[[nodiscard]] std::wstring widen(std::string_view text,
                                 std::size_t maxCharacters = std::string::npos);
[[nodiscard]] std::string narrow(std::wstring_view text);

}  // namespace kit
