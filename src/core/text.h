#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace battleship {

/// A player's name is cut to this many characters wherever it comes from.
inline constexpr std::size_t kMaxNameLength = 24;

[[nodiscard]] std::string_view trim(std::string_view text);
/// ASCII only, so that the result does not depend on the locale.
[[nodiscard]] std::string toLower(std::string_view text);
/// Keeps empty parts.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
[[nodiscard]] std::vector<std::string_view> splitWords(std::string_view text);
/// Decimal digits and nothing else.
[[nodiscard]] std::optional<std::uint64_t> parseUnsigned(std::string_view text);

/// Someone else's text, made safe for a terminal: valid UTF-8 of at most `maxCharacters`, with `?`
/// in place of control characters and of those that reorder a line.
[[nodiscard]] std::string printable(std::string_view text, std::size_t maxCharacters);
/// A short, printable excerpt in quotes, for an error message.
[[nodiscard]] std::string quote(std::string_view text);
/// Safe as HTML text and as a quoted attribute.
[[nodiscard]] std::string escapeHtml(std::string_view text);
/// "1 ship", "2 ships".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

}  // namespace battleship
