#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace battleship {

/// The bytes of a text file as UTF-8 without a byte-order mark. Reads UTF-8, UTF-16 and UTF-32,
/// and takes anything else as Windows-1252. A byte that means nothing becomes U+FFFD.
[[nodiscard]] std::string decodeText(std::string_view bytes);

/// `decodeText`, cut at any line ending. Empty lines are kept, so line N is at index N - 1.
[[nodiscard]] std::vector<std::string> decodeLines(std::string_view bytes);

/// Undoes what word processors and input methods do to typed text: their dashes, spaces,
/// quotes, frames and full-width forms become ASCII, and invisible characters go.
[[nodiscard]] std::string plainTypography(std::string_view text);

/// The bytes of the UTF-8 character that starts `text`, which is not empty.
[[nodiscard]] std::string_view leadingCharacter(std::string_view text);

}  // namespace battleship
