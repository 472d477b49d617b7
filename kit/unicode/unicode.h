#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kit/text/utf8.h"

namespace kit {

/// The form in which people's names are compared: Unicode's NFKC_Casefold, with runs of white space
/// as one blank and none at the ends. It is for comparing, not for showing.
[[nodiscard]] std::string foldedName(std::string_view name);

/// The columns that it takes on a terminal: 2 for Chinese, 0 for an accent.
[[nodiscard]] int widthOf(wchar_t character);
[[nodiscard]] int widthOf(std::string_view text);

/// Breaks text into lines of at most `width` columns, between words where it can.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, int width);

}  // namespace kit
