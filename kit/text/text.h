#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "kit/text/utf8.h"

namespace kit {

[[nodiscard]] std::string_view trim(std::string_view text);
/// ASCII only, so that the result does not depend on the locale.
[[nodiscard]] std::string toLower(std::string_view text);
/// Keeps empty parts.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
[[nodiscard]] std::vector<std::string_view> splitWords(std::string_view text);
/// The items with `separator` between them. `textOf` gives each one's text or whole number.
/// `fmt::join` would compile all of fmt's formatters again in each folder that used it.
template <typename TextOf = std::identity>
[[nodiscard]] std::string joined(const auto& items, std::string_view separator,
                                 TextOf textOf = {}) {
  std::string text;
  std::string_view before;
  for (const auto& item : items) {
    text += std::exchange(before, separator);
    if constexpr (requires { std::to_string(textOf(item)); }) {
      text += std::to_string(textOf(item));
    } else {
      text += textOf(item);
    }
  }
  return text;
}
/// Decimal digits and nothing else.
[[nodiscard]] std::optional<std::uint64_t> parseUnsigned(std::string_view text);

/// A short, printable excerpt in quotes, for an error message.
[[nodiscard]] std::string quote(std::string_view text);

/// `text` as one word of a command that is shown for the user to paste into a shell.
[[nodiscard]] std::string shellWord(std::string_view text);
/// An error's message with a full stop, and with a capital unless it starts with a file's name.
[[nodiscard]] std::string sentence(std::string_view message);
/// "1 ship", "2 ships".
[[nodiscard]] std::string pluralised(std::int64_t count, std::string_view noun);
/// "-1234567" becomes "-1,234,567". It takes text, since a count may be wider than any integer.
[[nodiscard]] std::string withThousands(std::string number);
/// In UTC: `2026-12-25T10:30:00Z`.
[[nodiscard]] std::string timestamp(std::chrono::system_clock::time_point moment);

}  // namespace kit
